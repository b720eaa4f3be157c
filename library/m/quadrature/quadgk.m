function [q, err] = quadgk (f, a, b, varargin)
  % q = quadgk (f, a, b)
  % q = quadgk (f, a, b, abstol, trace)
  % [q, err] = quadgk (f, a, b, property, value, ...)
  %
  % Integrate a vectorised function by adaptive Gauss-Kronrod quadrature. The limits
  % may be infinite or complex. The properties are "AbsTol", "RelTol", "Waypoints",
  % "ArrayValued", "MaxIntervalCount" and "Trace".

  if (nargin < 3)
    print_usage ();
  end
  settings = quadrature_settings (isa (a, "single") || isa (b, "single")
                                  || (nargin > 3 && any (cellfun ("isclass", varargin, "single"))));
  settings.MaxIntervalCount = 650;
  settings.SkipNonFinite = false;
  if (nargin > 3)
    if (! ischar (varargin{1}))
      if (nargin > 5)
        error ("quadgk: properties cannot follow ABSTOL and TRACE");
      end
      varargin = [{"AbsTol", "Trace"}(1:nargin-3); varargin];
      varargin = varargin(:,! cellfun ("isempty", varargin(2,:)));
    end
    settings = read_properties ("quadgk", settings, varargin);
  end

  path = integration_path ("quadgk", a, b, settings.Waypoints);
  [q, err, converged] = adaptive_quadrature ("quadgk", integrand_handle ("quadgk", f), path, settings);
  if (! all (isfinite (q(:))))
    warning ("Octave:quadgk:warning-termination", "quadgk: non-finite integrand encountered");
  elseif (! converged)
    warning ("Octave:quadgk:warning-termination", "quadgk: Error tolerance not met.  Estimated error %g", err);
  end
end
