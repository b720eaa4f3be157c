function [q, count] = quadv (varargin)
  % q = quadv (f, a, b)
  % [q, count] = quadv (f, a, b, tolerance, trace, p1, p2, ...)
  %
  % Integrate f (x, p1, p2, ...), which may return an array for the scalar x, to an
  % absolute tolerance, 1e-6 by default.

  if (nargin < 3)
    print_usage ();
  end
  [q, count] = fixed_tolerance_quadrature ("quadv", true, varargin{:});
end
