function [q, err, count] = quadcc (f, a, b, varargin)
  % q = quadcc (f, a, b)
  % [q, err, count] = quadcc (f, a, b, [abstol, reltol], singularities)
  %
  % Integrate a vectorised real function, passing over values that are not finite.
  % count is the number of points at which f was evaluated.

  if (nargin < 3 || nargin > 5)
    print_usage ();
  end
  settings = quadrature_settings (isa (a, "single") || isa (b, "single"));
  [path, settings] = real_problem ("quadcc", a, b, settings, varargin{:});
  [q, err, converged, count] = extrapolated_quadrature ("quadcc", integrand_handle ("quadcc", f), path, settings);
  if (iscomplex (q))
    error ("quadcc: the integrand must be real");
  elseif (! converged && nargout < 2)
    warning ("Octave:quadcc:warning-termination", "quadcc: Error tolerance not met.  Estimated error: %.1e", err);
  end
end
