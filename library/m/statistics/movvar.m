function y = movvar (x, wlen, varargin)
  % y = movvar (x, wlen)
  % y = movvar (x, wlen, opt, dim, nancond, property, value, ...)
  %
  % The variance of a moving window. opt is 0 or 1, as for var. See movfun.

  if (nargin < 2)
    print_usage ();
  end
  opt = 0;
  if (nargin > 2 && isnumeric (varargin{1}))
    opt = varargin{1};
    varargin(1) = [];
    if (! (isempty (opt) || isequal (opt, 0) || isequal (opt, 1)))
      error ("movvar: OPT must be 0 or 1");
    end
  end
  y = movfun (@(windows) var (windows, opt, 1), x, wlen, moving_options ("movvar", varargin){:});
end
