function derivative = ppder (pp, m)
  % derivative = ppder (pp)
  % derivative = ppder (pp, m)
  %
  % The derivative of order m, 1 by default, of a piecewise polynomial.

  if (nargin < 1)
    print_usage ();
  elseif (nargin < 2)
    m = 1;
  end
  [breaks, coefs, ~, order, d] = unmkpp (pp);
  if (m >= order)
    derivative = mkpp (breaks([1, end]), zeros (prod (d), 1), d);
    return;
  end
  for degree = order - 1:-1:order - m
    coefs = coefs(:,1:degree) .* (degree:-1:1);
  end
  derivative = mkpp (breaks, coefs, d);
end
