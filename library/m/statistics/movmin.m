function y = movmin (x, wlen, varargin)
  % y = movmin (x, wlen)
  % y = movmin (x, wlen, dim, nancond, property, value, ...)
  %
  % The smallest value in a moving window, ignoring NaN by default. See movfun.

  if (nargin < 2)
    print_usage ();
  end
  y = movfun (@min, x, wlen, "nancond", "omitnan", moving_options ("movmin", varargin){:});
end
