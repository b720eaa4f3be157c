function y = movmean (x, wlen, varargin)
  % y = movmean (x, wlen)
  % y = movmean (x, wlen, dim, nancond, property, value, ...)
  %
  % The average of a moving window. See movfun.

  if (nargin < 2)
    print_usage ();
  end
  y = movfun (@mean, x, wlen, moving_options ("movmean", varargin){:});
end
