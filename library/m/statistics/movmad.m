function y = movmad (x, wlen, varargin)
  % y = movmad (x, wlen)
  % y = movmad (x, wlen, dim, nancond, property, value, ...)
  %
  % The median absolute deviation of a moving window, or the mean one if the
  % property "method" is "mean". See movfun.

  if (nargin < 2)
    print_usage ();
  end
  pairs = reshape (moving_options ("movmad", varargin), 2, []);
  is_method = strcmpi (pairs(1,:), "method");
  method = [{"median"}, pairs(2,is_method)]{end};
  use_median = strcmp (validatestring (method, {"median", "mean"}, "movmad"), "median");
  y = movfun (@(windows) mad (windows, use_median, 1), x, wlen, pairs{:,! is_method});
end
