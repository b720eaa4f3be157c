function [power, frequencies] = periodogram (x, varargin)
  % [power, w] = periodogram (x, window, nfft)
  % [power, f] = periodogram (x, window, nfft, rate)
  % [...] = periodogram (..., range)
  %
  % Estimate the power spectral density of the vector x. range is "onesided", the
  % default for real data, or "twosided". With no outputs, plot it in decibels.

  if (nargin < 1 || nargin > 5)
    print_usage ();
  elseif (! isvector (x))
    error ("periodogram: X must be a real or complex vector");
  end
  x = x(:);
  is_word = cellfun ("isclass", varargin, "char");
  numbers = varargin(! is_word);
  settings = {ones(size (x)), max(256, 2 ^ nextpow2 (numel (x))), 2 * pi};
  given = ! cellfun ("isempty", numbers);
  settings(given) = numbers(given);
  [window, nfft, rate] = settings{1:3};
  range = [{merge(isreal (x), "onesided", "twosided")}, varargin(is_word)]{end};
  if (! (isvector (window) && numel (window) == numel (x)))
    error ("periodogram: WINDOW must be a vector of the same length as X");
  elseif (! (isscalar (nfft) && isscalar (rate)))
    error ("periodogram: NFFT and RATE must be scalars");
  elseif (! any (strcmpi (range, {"onesided", "twosided"})))
    error ('periodogram: RANGE must be "onesided" or "twosided"');
  end

  x = x .* window(:);
  x(end+1:nfft*ceil (end / nfft)) = 0;
  density = abs (fft (sum (reshape (x, nfft, []), 2))) .^ 2 / (sumsq (window) * rate);
  if (strcmpi (range, "onesided"))
    mirrored = 2:ceil (nfft / 2);
    density(mirrored) += density(nfft+2-mirrored);
    density = density(1:floor (nfft / 2) + 1);
  end
  f = (0:numel (density) - 1)' / nfft * rate;

  if (nargout > 0)
    power = density;
    frequencies = f;
  else
    plot (f, 10 * log10 (density));
    grid ("on");
    xlabel ("Frequency");
    ylabel ("Power density (dB)");
  end
end
