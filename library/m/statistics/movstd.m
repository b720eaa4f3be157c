function y = movstd (x, wlen, varargin)
  % y = movstd (x, wlen)
  % y = movstd (x, wlen, opt, dim, nancond, property, value, ...)
  %
  % The standard deviation of a moving window. opt is 0 or 1, as for std. See movfun.

  if (nargin < 2)
    print_usage ();
  end
  y = sqrt (movvar (x, wlen, varargin{:}));
end
