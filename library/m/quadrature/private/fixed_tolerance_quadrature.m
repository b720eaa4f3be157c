function [q, count] = fixed_tolerance_quadrature (caller, array_valued, f, a, b, tolerance, trace, varargin)
  % [q, count] = fixed_tolerance_quadrature (caller, array_valued, f, a, b, tolerance, trace, ...)
  %
  % Integrate to an absolute tolerance, for quadl and quadv.

  settings = quadrature_settings (false);
  settings.FirstPieces = 1;
  settings.RelTol = 0;
  settings.AbsTol = 1e-6;
  settings.ArrayValued = array_valued;
  settings.Trace = nargin > 6 && any (trace);
  if (nargin > 5 && ! isempty (tolerance))
    settings = read_properties (caller, settings, {"AbsTol", tolerance});
  end
  f = integrand_handle (caller, f, varargin);
  if (! array_valued)
    f = @(x) f (x.');
  end
  [q, err, converged, count] = adaptive_quadrature (caller, f, integration_path (caller, a, b, []), settings);
  if (! converged)
    warning ("%s: Error tolerance not met.  Estimated error %g", caller, err);
  end
end
