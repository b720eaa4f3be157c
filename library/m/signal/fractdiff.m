function y = fractdiff (x, d)
  % y = fractdiff (x, d)
  %
  % The fractional difference (1 - L) ^ d of a vector, where L is the lag and d > -1.

  if (nargin != 2)
    print_usage ();
  elseif (! (isvector (x) && isscalar (d) && d > -1))
    error ("fractdiff: X must be a vector, and D a scalar above -1");
  end
  lags = 1:numel (x) - 1;
  y = filter (cumprod ([1, (lags - 1 - d) ./ lags]), 1, x);
end
