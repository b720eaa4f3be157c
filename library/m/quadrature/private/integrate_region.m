function [q, err] = integrate_region (caller, f, limits, pairs)
  % [q, err] = integrate_region (caller, f, limits, pairs)
  %
  % The work of integral2 and integral3.

  [f, limits, settings] = region_problem (caller, f, limits, struct ("Method", "auto"), pairs);
  method = validatestring (settings.Method, {"auto", "tiled", "iterated"}, caller, "Method");
  if (strcmp (method, "iterated") || (strcmp (method, "auto") && settings.is_infinite))
    line_settings = quadrature_settings (false);
    line_settings.AbsTol = settings.AbsTol;
    line_settings.RelTol = settings.RelTol;
    [q, err, converged] = iterate (caller, f, limits, {}, line_settings);
    if (! converged)
      warning ("%s: Error tolerance not met.  Estimated error %g", caller, err);
    end
  else
    settings.Singular = true;
    settings.MaxFunEvals = 20000;
    [q, err] = tiled_cubature (caller, f, limits, settings);
  end
end

function [q, err, converged] = iterate (caller, f, limits, outer, settings)
  k = numel (outer) + 1;
  settings.ArrayValued = k < rows (limits);
  if (settings.ArrayValued)
    slice = @(x) iterate (caller, f, limits, [outer, {x}], settings);
  elseif (k == 2)
    slice = @(y) f (outer{1} + zeros (size (y)), y);
  else
    slice = @(z) f (outer{1} + zeros (size (z)), outer{2} + zeros (size (z)), z);
  end
  path = [limit_at(limits{k,1}, outer), limit_at(limits{k,2}, outer)];
  [q, err, converged] = adaptive_quadrature (caller, slice, path, settings);
end
