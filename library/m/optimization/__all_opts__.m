function names = __all_opts__ (varargin)
  % names = __all_opts__ ()
  % __all_opts__ (solver, ...)
  %
  % The option names that optimset knows. Packages call this when they load, to
  % add the options of their solvers.

  persistent known = {"AutoScaling"; "ComplexEqn"; "Display"; "FinDiffType"; "FunValCheck"
                      "GradObj"; "Jacobian"; "MaxFunEvals"; "MaxIter"; "OutputFcn"
                      "TolFun"; "TolX"; "TypicalX"; "Updating"};
  for k = 1:nargin
    mlock ();
    known = [known; fieldnames(optimset (varargin{k}))];
    [~, first] = unique (lower (known), "first");
    known = known(first);
  end
  names = known;
end
