function varargout = lsode_options (varargin)
  % lsode_options ()
  % value = lsode_options (name)
  % lsode_options (name, value)
  %
  % List, read or set the options of lsode. The "integration method" is "stiff" or
  % "non-stiff". A step size or order of -1 leaves the choice to the solver.

  persistent table = {"absolute tolerance", sqrt(eps); "relative tolerance", sqrt(eps)
                      "integration method", "stiff"; "initial step size", -1; "maximum order", -1
                      "maximum step size", -1; "minimum step size", 0; "step limit", 100000
                      "jacobian type", "full"; "lower jacobian subdiagonals", 0
                      "upper jacobian subdiagonals", 0};
  mlock ();
  [changed, varargout] = __option_table__ ("lsode_options", table, varargin);
  method = strcmp (changed{3,2}, {"stiff", "bdf", "non-stiff", "adams"});
  if (! any (method))
    error ('lsode_options: the method must be "stiff" or "non-stiff"');
  end
  table = changed;
  table{3,2} = merge (any (method(1:2)), "stiff", "non-stiff");
end
