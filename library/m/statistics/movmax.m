function y = movmax (x, wlen, varargin)
  % y = movmax (x, wlen)
  % y = movmax (x, wlen, dim, nancond, property, value, ...)
  %
  % The largest value in a moving window, ignoring NaN by default. See movfun.

  if (nargin < 2)
    print_usage ();
  end
  y = movfun (@max, x, wlen, "nancond", "omitnan", moving_options ("movmax", varargin){:});
end
