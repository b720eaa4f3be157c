function w = cosine_window (caller, coefficients, m, symmetry)
  % w = cosine_window (caller, coefficients, m, symmetry)
  %
  % A window of length m that is a sum of cosines of rising frequency.

  if (! (isscalar (m) && m >= 1 && m == fix (m)))
    error ("%s: M must be a positive integer", caller);
  elseif (nargin > 3 && ! any (strcmp (symmetry, {"periodic", "symmetric"})))
    error ('%s: the window type must be "periodic" or "symmetric"', caller);
  elseif (m == 1)
    w = 1;
    return;
  end
  period = m - ! (nargin > 3 && strcmp (symmetry, "periodic"));
  w = coefficients(1);
  for k = 2:numel (coefficients)
    w += coefficients(k) * cos (2 * (k - 1) * pi * (0:m-1)' / period);
  end
end
