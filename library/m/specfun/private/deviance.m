function d = deviance (a, x)
  % d = deviance (a, x)
  %
  % a * log (a / x) + x - a, without the cancellation near x = a.

  v = (a - x) / (a + x);
  if (! (abs (v) < 0.5))
    d = a * log (a / x) + x - a;
    return;
  end
  series = 0;
  for k = 57:-2:3
    series = (series + 1 / k) * v * v;
  end
  d = (a - x) * v + 2 * a * v * series;
end
