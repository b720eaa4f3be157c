function vi = interp3 (varargin)
  % vi = interp3 (x, y, z, v, xi, yi, zi)
  % vi = interp3 (v, xi, yi, zi)
  % vi = interp3 (v, refinements)
  % vi = interp3 (..., method, outside)
  %
  % Interpolate a volume laid out as by meshgrid. The options are those of interpn.

  if (nargin < 1)
    print_usage ();
  end
  [args, method, outside] = grid_options ("interp3", varargin, {"linear", "nearest", "spline"});
  [axes, v, points] = grid_arguments ("interp3", args, [2, 1, 3]);
  vi = interpolate_grid (axes, v, points, method, outside);
end
