function h = hurst (x)
  % h = hurst (x)
  %
  % Estimate the Hurst exponent of a vector or of each column from its rescaled range.

  if (nargin < 1)
    print_usage ();
  elseif (isscalar (x))
    error ("hurst: X must not be a scalar");
  elseif (isrow (x))
    x = x.';
  end
  h = log (range (cumsum (center (x))) ./ std (x)) / log (rows (x));
end
