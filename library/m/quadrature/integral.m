function [q, err] = integral (f, a, b, varargin)
  % q = integral (f, a, b)
  % [q, err] = integral (f, a, b, property, value, ...)
  %
  % Integrate a vectorised function from a to b, which may be infinite or complex.
  % The properties are "AbsTol", "RelTol", "Waypoints" and "ArrayValued".

  if (nargin < 3)
    print_usage ();
  end
  settings = quadrature_settings (isa (a, "single") || isa (b, "single")
                                  || (nargin > 3 && any (cellfun ("isclass", varargin, "single"))));
  if (nargin > 3)
    settings = read_properties ("integral", settings, varargin);
  end
  path = integration_path ("integral", a, b, settings.Waypoints);
  [q, err, converged] = extrapolated_quadrature ("integral", integrand_handle ("integral", f), path, settings);
  if (! converged && nargout < 2)
    warning ("Octave:quadgk:warning-termination", "integral: Error tolerance not met.  Estimated error %g", err);
  end
end
