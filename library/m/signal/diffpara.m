function [d, estimates] = diffpara (x, low, high)
  % [d, estimates] = diffpara (x)
  % [d, estimates] = diffpara (x, low, high)
  %
  % Estimate the order of integration of a series, or of each column, by regression
  % on its log periodogram. estimates has a row for each cut-off from the Fourier
  % frequency low to high, and d is their mean.

  if (nargin < 1)
    print_usage ();
  elseif (isrow (x))
    x = x.';
  end
  n = rows (x);
  if (nargin == 1)
    low = 0.5 * sqrt (n);
    high = 1.5 * sqrt (n);
  elseif (nargin == 2)
    high = low;
    low = 1;
  end
  if (! (isscalar (low) && isscalar (high)))
    error ("diffpara: LOW and HIGH must be scalars");
  end

  gain = log (4 * sin (pi * (1:n-1)' / n) .^ 2);
  power = log (abs (fft (x)(2:end,:)) .^ 2);
  cutoffs = fix (low):fix (high);
  estimates = zeros (numel (cutoffs), columns (x));
  for k = 1:numel (cutoffs)
    regressor = center (gain(1:cutoffs(k)));
    estimates(k,:) = -regressor' * power(1:cutoffs(k),:) / sumsq (regressor);
  end
  d = mean (estimates, 1);
end
