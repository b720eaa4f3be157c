function e = stirling_error (a)
  % e = stirling_error (a)
  %
  % log (gamma (a + 1)) less the logarithm of sqrt (2 * pi * a) * (a / e) ^ a.

  if (a < 10)
    e = log (gamma (a + 1) * exp (a) / (a ^ a * sqrt (2 * pi * a)));
  else
    r = 1 / (a * a);
    e = (1/12 - r * (1/360 - r * (1/1260 - r * (1/1680 - r * (1/1188 - r * (691/360360 - r / 156)))))) / a;
  end
end
