function [x, slopes, code, message] = daspk (f, x0, slope, times, critical)
  % [x, xdot, code, message] = daspk (f, x0, xdot0, times, critical)
  %
  % The same as dassl, with the options of daspk_options.

  if (nargin < 4)
    print_usage ();
  end
  if (nargin < 5)
    critical = [];
  end
  n = numel (x0);
  settings = table_settings (@daspk_options);
  start = daspk_options ("compute consistent initial condition");
  if (start == 1)
    is_algebraic = for_each_variable ("algebraic variables", n) != 0;
    settings.unknowns = [is_algebraic; ! is_algebraic];
  elseif (start == 2)
    settings.unknowns = [true(n, 1); false(n, 1)];
  elseif (start != 0)
    error ('daspk: "compute consistent initial condition" must be 0, 1 or 2');
  end
  if (daspk_options ("exclude algebraic variables from error test"))
    settings.untested = find (for_each_variable ("algebraic variables", n));
  end
  enforced = daspk_options ("enforce inequality constraints");
  if (any (enforced == [1, 3]))
    settings.initial_signs = for_each_variable ("inequality constraint types", n);
  end
  if (any (enforced == [2, 3]))
    settings.signs = for_each_variable ("inequality constraint types", n);
  end
  [x, slopes, code, message] = solve_implicit ("daspk", settings, f, x0, slope, times, critical, nargout, []);
end

function values = for_each_variable (option, n)
  values = daspk_options (option)(:);
  if (numel (values) != n)
    error ('daspk: "%s" must have an element for each of the %d variables', option, n);
  end
end
