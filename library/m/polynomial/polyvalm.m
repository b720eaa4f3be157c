function y = polyvalm (p, x)
  % y = polyvalm (p, x)
  %
  % Evaluate the polynomial p at the square matrix x, with matrix products.

  if (nargin != 2)
    print_usage ();
  elseif (! (isvector (p) || isempty (p)))
    error ("polyvalm: P must be a vector");
  elseif (! issquare (x))
    error ("polyvalm: X must be a square matrix");
  end
  y = zeros (size (x));
  for k = 1:numel (p)
    y = y * x + p(k) * eye (rows (x));
  end
end
