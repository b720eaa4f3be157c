function q = dblquad (f, xa, xb, ya, yb, varargin)
  % q = dblquad (f, xa, xb, ya, yb)
  % q = dblquad (f, xa, xb, ya, yb, tolerance, integrator, p1, p2, ...)
  %
  % Integrate f (x, y, p1, p2, ...) over a rectangle. f gets a vector x and a scalar y.

  if (nargin < 5)
    print_usage ();
  end
  q = nested_quadrature ("dblquad", f, [xa, xb; ya, yb], varargin{:});
end
