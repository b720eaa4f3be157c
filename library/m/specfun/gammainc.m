function y = gammainc (x, a, tail)
  % y = gammainc (x, a)
  % y = gammainc (x, a, tail)
  %
  % The regularised incomplete gamma function. tail is "lower" (the default) or
  % "upper"; "scaledlower" and "scaledupper" multiply those by
  % gamma (a + 1) * exp (x) / x ^ a.

  if (nargin < 2)
    print_usage ();
  end
  upper = scaled = false;
  if (nargin > 2)
    scaled = strncmpi (tail, "scaled", 6);
    upper = is_upper_tail ("gammainc", tail(1+6*scaled:end));
  end
  [result_class, x, a] = common_arguments ("gammainc", x, a);
  if (any (a(:) < 0))
    error ("gammainc: A must be non-negative");
  end

  y = zeros (size (x));
  for k = 1:numel (x)
    if (x(k) > 0 && a(k) > 0 && x(k) < Inf && a(k) < Inf)
      [p, q, ~, scaled_p, scaled_q] = gamma_tails (x(k), a(k));
    else
      [p, q, scaled_p, scaled_q] = special_tails (x(k), a(k));
    end
    if (scaled)
      y(k) = merge (upper, scaled_q, scaled_p);
    else
      y(k) = merge (upper, q, p);
    end
  end
  y = feval (result_class, y);
end

function [p, q, scaled_p, scaled_q] = special_tails (x, a)
  if (isnan (x) || isnan (a) || x == -Inf)
    p = scaled_p = scaled_q = NaN;
  elseif (a == 0)
    [p, scaled_p, scaled_q] = deal (1, exp (x), 0);
  elseif (x == Inf)
    [p, scaled_p, scaled_q] = deal (1, Inf, 0);
  elseif (x == 0 || a == Inf)
    [p, scaled_p, scaled_q] = deal (0, 1, Inf);
  else
    scaled_p = negative_scaled_tail (-x, a);
    phase = merge (a == fix (a), (-1) ^ a, exp (1i * pi * a));
    weight = (-x) ^ a * exp (-x) / gamma (a + 1);
    if (! (weight > 0 && weight < Inf))
      weight = exp (a * log (-x) - x - gammaln (a + 1));
    end
    p = phase * weight * scaled_p;
    scaled_q = 1 / (phase * weight) - scaled_p;
  end
  q = 1 - p;
end

function value = negative_scaled_tail (t, a)
  % The mean of a / (a + n) for n Poisson with mean t: no term is negative.
  reach = ceil (10 * sqrt (t) + 25);
  n = max (floor (t) - reach, 0):floor (t) + reach;
  chances = cumprod ([1, t ./ n(2:end)]);
  value = sum (chances .* a ./ (a + n)) / sum (chances);
end
