function q = triplequad (f, xa, xb, ya, yb, za, zb, varargin)
  % q = triplequad (f, xa, xb, ya, yb, za, zb)
  % q = triplequad (..., tolerance, integrator, p1, p2, ...)
  %
  % Integrate f (x, y, z, p1, p2, ...) over a box. f gets a vector x and scalars y and z.

  if (nargin < 7)
    print_usage ();
  end
  q = nested_quadrature ("triplequad", f, [xa, xb; ya, yb; za, zb], varargin{:});
end
