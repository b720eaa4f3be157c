function estimate = spectral_adf (c, window, bandwidth)
  % estimate = spectral_adf (c)
  % estimate = spectral_adf (c, window, bandwidth)
  %
  % Estimate a spectral density from the autocovariances c, weighted by the lag
  % window "triangle" (the default) or "rectangle". The columns of the result are
  % frequency and density.

  if (nargin < 1)
    print_usage ();
  end
  c = c(:);
  n = numel (c);
  if (nargin < 3)
    bandwidth = 1 / ceil (sqrt (n));
  end
  lags = (0:n-1)';
  if (nargin < 2 || strcmp (window, "triangle"))
    c .*= max (1 - bandwidth * lags, 0);
  elseif (strcmp (window, "rectangle"))
    c .*= lags < floor (1 / bandwidth);
  else
    error ('spectral_adf: WINDOW must be "triangle" or "rectangle"');
  end
  estimate = [lags / n, 2 * real(fft (c)) - c(1)];
end
