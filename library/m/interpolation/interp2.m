function zi = interp2 (varargin)
  % zi = interp2 (x, y, z, xi, yi)
  % zi = interp2 (z, xi, yi)
  % zi = interp2 (z, refinements)
  % zi = interp2 (..., method, outside)
  %
  % Interpolate a matrix whose columns lie at x and rows at y. method is "linear"
  % (the default), "nearest", "pchip", "cubic" or "spline". Points off the grid
  % get the value outside, by default NA; a spline extrapolates.

  if (nargin < 1 || nargin > 7)
    print_usage ();
  end
  [args, method, outside] = grid_options ("interp2", varargin, {"linear", "nearest", "pchip", "cubic", "spline"});
  [axes, z, points] = grid_arguments ("interp2", args, [2, 1]);
  if (strcmp (method, "cubic") && any (size (z) < 3))
    warning ("interp2: cubic needs 3 points in each dimension; using linear");
    method = "linear";
  end
  zi = interpolate_grid (axes, z, points, method, outside);
end
