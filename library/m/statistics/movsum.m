function y = movsum (x, wlen, varargin)
  % y = movsum (x, wlen)
  % y = movsum (x, wlen, dim, nancond, property, value, ...)
  %
  % The sum of a moving window. See movfun.

  if (nargin < 2)
    print_usage ();
  end
  y = movfun (@sum, x, wlen, "nanval", 0, moving_options ("movsum", varargin){:});
end
