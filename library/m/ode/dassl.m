function [x, slopes, code, message] = dassl (f, x0, slope, times, critical)
  % [x, xdot] = dassl (f, x0, xdot0, times)
  % [x, xdot, code, message] = dassl (f, x0, xdot0, times, critical)
  %
  % Solve f (x, xdot, t) = 0, giving a row for each of times. f may be a cell that
  % also holds jacobian (x, xdot, t, c), which is df/dx + c * df/dxdot. code is
  % positive on success. dassl_options holds the tolerances.

  if (nargin < 4)
    print_usage ();
  elseif (nargin < 5)
    critical = [];
  end
  n = numel (x0);
  settings = table_settings (@dassl_options);
  if (dassl_options ("compute consistent initial condition"))
    settings.unknowns = [false(n, 1); true(n, 1)];
  end
  if (dassl_options ("enforce nonnegativity constraints"))
    settings.signs = ones (n, 1);
  end
  [x, slopes, code, message] = solve_implicit ("dassl", settings, f, x0, slope, times, critical, nargout, []);
end
