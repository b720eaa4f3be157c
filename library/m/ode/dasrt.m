function [x, slopes, times, code, message] = dasrt (f, varargin)
  % [x, xdot, t] = dasrt (f, g, x0, xdot0, times)
  % [x, xdot, t] = dasrt (f, x0, xdot0, times)
  % [x, xdot, t, code, message] = dasrt (..., critical)
  %
  % Solve f (x, xdot, t) = 0 as dassl does, but stop where an element of g (x, t)
  % changes sign: t then ends with that time, and code is 4. dasrt_options holds
  % the tolerances.

  stops = [];
  if (nargin > 1 && ! isnumeric (varargin{1}))
    g = function_pair ("dasrt", varargin{1}, "x, t");
    stops = @(t, both) deal (g (both(1:end/2), t), true, 0);
    varargin(1) = [];
  end
  if (! any (numel (varargin) == [3, 4]))
    print_usage ();
  end
  varargin{5} = [];
  [x, slopes, code, message, times] = solve_implicit ("dasrt", table_settings (@dasrt_options), f,
                                                      varargin{1:4}, nargout - 1, stops);
end
