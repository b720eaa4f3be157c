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
  persistent in_double = default_settings (false);
  if (nargin == 3 && is_function_handle (f) && is_one_double (a) && is_one_double (b))
    [q, err, converged] = __adaptive_quadrature__ ("quadgk", f, [a, b], in_double);
  else
    settings = read_settings (a, b, varargin);
    path = integration_path ("quadgk", a, b, settings.Waypoints);
    [q, err, converged] = adaptive_quadrature ("quadgk", integrand_handle ("quadgk", f), path, settings);
  end
  if (converged)
    return;
  elseif (all (isfinite (q(:))))
    warning ("Octave:quadgk:warning-termination", "quadgk: Error tolerance not met.  Estimated error %g", err);
  else
    warning ("Octave:quadgk:warning-termination", "quadgk: non-finite integrand encountered");
  end
end

function tf = is_one_double (x)
  tf = isscalar (x) && isa (x, "double");
end

function settings = default_settings (is_single)
  settings = quadrature_settings (is_single);
  settings.MaxIntervalCount = 650;
  settings.SkipNonFinite = false;
end

function settings = read_settings (a, b, given)
  settings = default_settings (any (cellfun ("isclass", [{a, b}, given], "single")));
  if (isempty (given))
    return;
  elseif (! ischar (given{1}))
    if (numel (given) > 2)
      error ("quadgk: properties cannot follow ABSTOL and TRACE");
    end
    given = [{"AbsTol", "Trace"}(1:numel (given)); given];
    given = given(:,! cellfun ("isempty", given(2,:)));
  end
  settings = read_properties ("quadgk", settings, given);
end
