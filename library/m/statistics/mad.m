function m = mad (x, opt, varargin)
  % m = mad (x)
  % m = mad (x, opt)
  % m = mad (x, opt, dim)
  %
  % The mean absolute deviation of x, or the median one if opt is 1. dim is as
  % for mean. NaN is ignored.

  if (nargin < 1 || nargin > 3)
    print_usage ();
  end
  require_numeric ("mad", x);
  if (nargin < 2 || isempty (opt) || isequal (opt, 0))
    average = @mean;
  elseif (isequal (opt, 1))
    average = @median;
  else
    error ("mad: OPT must be 0 or 1");
  end
  x = full (x);
  deviations = abs (x - average (x, varargin{:}, "omitnan"));
  m = average (deviations, varargin{:}, "omitnan");
end
