function [p, q, weight, scaled_p, scaled_q] = gamma_tails (x, a)
  % [p, q, weight, scaled_p, scaled_q] = gamma_tails (x, a)
  %
  % Both tails of the incomplete gamma function for scalars x, a > 0. The scaled
  % ones are divided by weight, which is x ^ a * exp (-x) / gamma (a + 1).

  if (a < 170 && x < 700 && abs (a * log (x)) < 700)
    weight = x ^ a / gamma (a + 1) * exp (-x);
  else
    weight = exp (-deviance (a, x) - stirling_error (a)) / sqrt (2 * pi * a);
  end

  if (a == 1)
    p = -expm1 (-x);
    q = exp (-x);
    scaled_p = merge (x < 1, expm1 (x), exp (x) - 1) / x;
    scaled_q = 1 / x;
  elseif (a > 1e9 && abs (x - a) < 40 * sqrt (a))
    % The series would take too long, and one term of Temme's expansion is exact enough.
    root = sign (x - a) * sqrt (deviance (a, x));
    correction = weight * (root * sqrt (2 / a) / 12 - 1 / 3);
    p = erfc (-root) / 2 - correction;
    q = erfc (root) / 2 + correction;
    scaled_p = p / weight;
    scaled_q = q / weight;
  elseif (x < max (a + 0.25, 1))
    scaled_p = lower_series (x, a);
    p = weight * scaled_p;
    q = 1 - p;
    if (a < 1 && p > 0.5)
      q = small_upper_tail (x, a);
    end
    scaled_q = q / weight;
  else
    scaled_q = upper_fraction (x, a);
    q = weight * scaled_q;
    p = 1 - q;
    scaled_p = p / weight;
  end
end

function total = lower_series (x, a)
  count = 0;
  term = 1;
  while (term > 1e-19)
    count += 1;
    term *= x / (a + count);
  end
  total = 1;
  for k = count:-1:1
    total = 1 + total * x / (a + k);
  end
end

function value = upper_fraction (x, a)
  % Legendre's continued fraction, from its far end, where rounding errors shrink. It is
  % finite if a is whole.
  tail = 0;
  if (a <= 30 && a == fix (a))
    depth = a;
  else
    depth = ceil (15 + 120 / x + min (10 * cbrt (a), 2000 * a / (x - a) ^ 2) + min (a, 30));
  end
  for k = depth:-1:1
    tail = k * (a - k) / (x - a + 2 * k + 1 + tail);
  end
  value = a / (x - a + 1 + tail);
end

function q = small_upper_tail (x, a)
  series = 0;
  for k = 22:-1:1
    series = -x / k * (1 / (a + k) + series);
  end
  exponent = a * log (x) - log_factorial (a);
  q = -expm1 (exponent) - exp (exponent) * a * series;
end

function y = log_factorial (a)
  % 1 + a is rounded, so the part of a that it loses is put back through the derivative.
  rounded = 1 + a;
  y = gammaln (rounded) + (a - (rounded - 1)) * psi (rounded);
end
