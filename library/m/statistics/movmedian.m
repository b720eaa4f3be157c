function y = movmedian (x, wlen, varargin)
  % y = movmedian (x, wlen)
  % y = movmedian (x, wlen, dim, nancond, property, value, ...)
  %
  % The middle value of a moving window. See movfun.

  if (nargin < 2)
    print_usage ();
  end
  y = movfun (@median, x, wlen, moving_options ("movmedian", varargin){:});
end
