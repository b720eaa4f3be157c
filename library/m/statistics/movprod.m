function y = movprod (x, wlen, varargin)
  % y = movprod (x, wlen)
  % y = movprod (x, wlen, dim, nancond, property, value, ...)
  %
  % The product of a moving window. See movfun.

  if (nargin < 2)
    print_usage ();
  end
  y = movfun (@prod, x, wlen, "nanval", 1, moving_options ("movprod", varargin){:});
end
