function vi = interpn (varargin)
  % vi = interpn (x1, x2, ..., v, y1, y2, ...)
  % vi = interpn (v, y1, y2, ...)
  % vi = interpn (v, refinements)
  % vi = interpn (..., method, outside)
  %
  % Interpolate an array laid out as by ndgrid. method is "linear" (the default),
  % "nearest" or "spline". Points off the grid get the value outside, by default
  % NA; a spline extrapolates.

  if (nargin < 1)
    print_usage ();
  end
  [args, method, outside] = grid_options ("interpn", varargin, {"linear", "nearest", "spline"});
  n = ndims (args{1});
  if (numel (args) > n + 1)
    n = floor (numel (args) / 2);
  end
  [axes, v, points] = grid_arguments ("interpn", args, 1:n);
  vi = interpolate_grid (axes, v, points, method, outside);
end
