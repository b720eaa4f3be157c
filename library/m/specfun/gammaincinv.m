function x = gammaincinv (y, a, tail)
  % x = gammaincinv (y, a)
  % x = gammaincinv (y, a, tail)
  %
  % The x at which gammainc (x, a, tail) equals y. tail is "lower" or "upper".

  if (nargin < 2)
    print_usage ();
  end
  upper = nargin > 2 && is_upper_tail ("gammaincinv", tail);
  [result_class, y, a] = common_arguments ("gammaincinv", y, a);
  if (any (y(:) < 0 | y(:) > 1))
    error ("gammaincinv: Y must be in the range [0, 1]");
  elseif (any (a(:) <= 0))
    error ("gammaincinv: A must be strictly positive");
  end

  x = NaN (size (y));
  x(y == ! upper) = Inf;
  x(y == upper) = 0;
  for k = find (y(:) > 0 & y(:) < 1 & a(:) > 0)'
    x(k) = invert_tail (@(x) tails (x, a(k)), y(k), upper, first_guess (y(k), a(k), upper), Inf);
  end
  x = feval (result_class, x);
end

function x = first_guess (y, a, upper)
  % The larger of the leading term at zero and the approximation of Wilson and Hilferty.
  near_zero = exp ((merge (upper, log1p (-y), log (y)) + gammaln (a + 1)) / a);
  deviate = merge (upper, 1, -1) * sqrt (2) * erfcinv (2 * y);
  x = max ([near_zero, a * (1 - 1 / (9 * a) + deviate / (3 * sqrt (a))) ^ 3, realmin()]);
end

function [p, q, density] = tails (x, a)
  [p, q, weight] = gamma_tails (x, a);
  density = a * weight;
end
