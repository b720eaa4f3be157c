function y = sinetone (frequency, rate, seconds, amplitude)
  % y = sinetone (frequency, rate, seconds, amplitude)
  %
  % A column of samples of a sine wave for each frequency. By default rate is 8000,
  % seconds is 1 and amplitude is 64.

  if (nargin < 1)
    print_usage ();
  end
  if (nargin < 2)
    rate = 8000;
  end
  if (nargin < 3)
    seconds = 1;
  end
  if (nargin < 4)
    amplitude = 64;
  end
  if (! (isvector (frequency) && isvector (amplitude) && isscalar (rate) && isscalar (seconds)))
    error ("sinetone: FREQUENCY and AMPLITUDE must be vectors, RATE and SECONDS scalars");
  end
  y = amplitude(:).' .* sin (2 * pi * (1:round (rate * seconds))' / rate .* frequency(:).');
end
