function [p, q, weight] = beta_tails (x, a, b, scale)
  % [p, q, weight] = beta_tails (x, a, b, scale)
  %
  % Both tails of the incomplete beta function for scalars 0 < x < 1 and a, b > 0.
  % weight is x ^ a * (1 - x) ^ b / beta (a, b), and scale is beta_scale (a, b).

  total = a + b;
  if (x > 0.1)
    powers = x ^ a * (1 - x) ^ b;
  else
    powers = x ^ a * exp (b * log1p (-x));
  end
  if (total < 170 && powers > 1e-290)
    weight = powers * scale;
  else
    exponent = stirling_error (total) - stirling_error (a) - stirling_error (b);
    exponent -= deviance (a, total * x) + deviance (b, total * (1 - x));
    weight = exp (exponent) * sqrt (a * b / (2 * pi * total));
  end

  if (a == 1)
    p = -expm1 (b * log1p (-x));
    q = exp (b * log1p (-x));
  elseif (b == 1)
    p = x ^ a;
    q = -expm1 (a * log (x));
  elseif (x * (total + 2) < a + 1)
    p = weight / fraction (x, a, b);
    q = 1 - p;
  else
    q = weight / fraction (1 - x, b, a);
    p = 1 - q;
  end
end

function value = fraction (x, a, b)
  % The continued fraction is summed from its far end, deeper until it settles.
  value = NaN;
  depth = 6;
  do
    previous = value;
    value = 1;
    depth += 2 * floor (depth / 4) + 2;
    for m = depth:-1:1
      even = m * (b - m) * x / ((a + 2 * m - 1) * (a + 2 * m));
      odd = (a + m - 1) * (a + b + m - 1) * x / ((a + 2 * m - 2) * (a + 2 * m - 1));
      value = 1 - odd * value / (value + even);
    end
  until (abs (value - previous) <= 1e-13 * value || depth > 1e6 || isnan (value))
  value *= a;
end
