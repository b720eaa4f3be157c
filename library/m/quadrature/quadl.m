function [q, count] = quadl (varargin)
  % q = quadl (f, a, b)
  % [q, count] = quadl (f, a, b, tolerance, trace, p1, p2, ...)
  %
  % Integrate the vectorised function f (x, p1, p2, ...) to an absolute tolerance,
  % 1e-6 by default.

  if (nargin < 3)
    print_usage ();
  end
  [q, count] = fixed_tolerance_quadrature ("quadl", false, varargin{:});
end
