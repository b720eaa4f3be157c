function y = exponential_integral (z)
  % y = exponential_integral (z)
  %
  % E1 of a scalar, taken from above on the negative real axis.

  % The series loses exp (distance) to cancellation, and the fraction needs
  % about 1 / distance terms.
  distance = abs (z) + real (z);
  if (z == Inf)
    y = 0;
  elseif (z == -Inf)
    y = complex (-Inf, -pi);
  elseif (! isfinite (z))
    y = merge (isnan (z) || real (z) == -Inf, NaN, 0);
  elseif (distance < 1.5 && abs (z) < 60)
    series = 0;
    for k = ceil (20 + 3 * abs (z)):-1:1
      series = -z / k * (1 / k + series);
    end
    y = -0.57721566490153286 - log (z) - series;
  else
    tail = 0;
    for k = merge (abs (z) < 60, ceil (15 + 250 / distance), 15):-1:1
      tail = k * k / (z + 2 * k + 1 - tail);
    end
    y = exp (-z) / (z + 1 - tail);
    if (imag (z) == 0 && real (z) < 0)
      y = complex (y, -pi);
    end
  end
end
