function estimate = spectral_xdf (x, varargin)
  % estimate = spectral_xdf (x)
  % estimate = spectral_xdf (x, window, bandwidth)
  %
  % Estimate the spectral density of the series x by smoothing its periodogram.
  % The options and the result are those of spectral_adf.

  if (nargin < 1 || nargin > 3)
    print_usage ();
  end
  power = abs (fft (center (x(:)))) .^ 2 / numel (x);
  estimate = spectral_adf (real (ifft (power)), varargin{:});
end
