function [q, code, count, err] = quad (f, a, b, varargin)
  % q = quad (f, a, b)
  % [q, code, count, err] = quad (f, a, b, [abstol, reltol], singularities)
  %
  % Integrate a real function of a scalar. code is 0 if the tolerance was met.
  % quad_options holds the default tolerances.

  if (nargin < 3 || nargin > 5)
    print_usage ();
  end
  is_single = isa (a, "single") || isa (b, "single");
  prefix = merge (is_single, "single precision ", "");
  settings = quadrature_settings (is_single);
  settings.AbsTol = quad_options ([prefix, "absolute tolerance"]);
  settings.RelTol = quad_options ([prefix, "relative tolerance"]);
  settings.FirstPieces = 2;
  settings.ArrayValued = true;
  [path, settings] = real_problem ("quad", a, b, settings, varargin{:});
  [q, err, converged, count] = extrapolated_quadrature ("quad", integrand_handle ("quad", f), path, settings);
  if (iscomplex (q))
    warning ("quad: ignoring the imaginary part of the integrand");
    q = real (q);
  end
  code = double (! converged);
end
