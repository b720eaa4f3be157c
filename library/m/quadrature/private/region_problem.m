function [f, limits, settings] = region_problem (caller, f, limits, settings, pairs)
  % [f, limits, settings] = region_problem (caller, f, limits, defaults, pairs)
  %
  % Read the arguments of a multiple integral. limits gets a row for each variable:
  % two numbers, or functions of the variables before it.

  f = integrand_handle (caller, f);
  is_number = cellfun (@(limit) isnumeric (limit) && isreal (limit) && isscalar (limit), limits);
  if (! (all (is_number(1:2)) && all (is_number | cellfun ("isclass", limits, "function_handle"))))
    error ("%s: a limit must be a real scalar or, after the first variable, a function", caller);
  end
  is_single = any (cellfun ("isclass", limits, "single"));
  tolerances = quadrature_settings (is_single);
  settings.AbsTol = tolerances.AbsTol;
  settings.RelTol = tolerances.RelTol;
  settings.Vectorized = true;
  settings = read_properties (caller, settings, pairs);
  settings.is_infinite = any (isinf ([limits{is_number}]));
  limits = reshape (limits, 2, [])';
  if (! settings.Vectorized)
    f = @(varargin) arrayfun (f, varargin{:});
  end
end
