function [x, slopes, code, message] = daspk (f, x0, slope, times, critical)
  % [x, xdot, code, message] = daspk (f, x0, xdot0, times, critical)
  %
  % The same as dassl, with the tolerances of daspk_options.

  if (nargin < 4)
    print_usage ();
  end
  if (nargin < 5)
    critical = [];
  end
  [x, slopes, code, message] = solve_implicit ("daspk", @daspk_options, f, x0, slope, times, critical, nargout, []);
end
