function varargout = lsode_options (varargin)
  % lsode_options ()
  % value = lsode_options (name)
  % lsode_options (name, value)
  %
  % List, read or set the options of lsode. The "integration method" is "stiff" or
  % "non-stiff", and the "jacobian type" is "full", "banded" or "diagonal". A step
  % size or order of -1 leaves the choice to the solver.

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
  elseif (! any (strcmp (changed{9,2}, {"full", "banded", "diagonal"})))
    error ('lsode_options: the jacobian type must be "full", "banded" or "diagonal"');
  elseif (! all (cellfun (@(width) isscalar (width) && isindex (width + 1), changed(10:11,2))))
    error ("lsode_options: a number of subdiagonals must be a non-negative integer");
  end
  table = changed;
  table{3,2} = merge (any (method(1:2)), "stiff", "non-stiff");
end
