function [args, method, outside] = grid_options (caller, args, methods)
  % [args, method, outside] = grid_options (caller, args, methods)
  %
  % Take the method and the value for points outside the grid off the end of the
  % arguments. outside is empty where the method is to extrapolate.

  method = "linear";
  outside = [];
  if (numel (args) > 2 && ischar (args{end-1}))
    outside = args{end};
    args(end) = [];
    if (! (isnumeric (outside) && isscalar (outside)))
      error ("%s: the value for points outside the grid must be a numeric scalar", caller);
    end
  end
  if (numel (args) > 1 && ischar (args{end}))
    method = args{end};
    args(end) = [];
    if (strncmp (method, "*", 1))
      warning ("%s: ignoring unsupported '*' flag to METHOD", caller);
      method(1) = [];
    end
    method = validatestring (method, methods, caller);
  end
  if (isempty (outside) && ! strcmp (method, "spline"))
    outside = NA;
  end
  if (! all (cellfun ("isnumeric", args)))
    error ("%s: the grid, its values and the points must be numeric", caller);
  end
end
