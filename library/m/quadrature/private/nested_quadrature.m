function q = nested_quadrature (caller, f, limits, tolerance, integrator, varargin)
  % q = nested_quadrature (caller, f, limits, tolerance, integrator, ...)
  %
  % Integrate over a box, whose limits are a row for each variable, by calling a
  % quadrature routine within itself. The first variable is the innermost.

  if (nargin < 4 || isempty (tolerance) || strcmp (tolerance, ":"))
    tolerance = 1e-6;
  end
  if (nargin < 5 || isempty (integrator) || strcmp (integrator, ":"))
    [~, settings] = real_problem (caller, 0, 1, quadrature_settings (isa (limits, "single")), tolerance);
    % Every first piece multiplies the work of each level.
    settings.FirstPieces = 1;
    integrate = @(g, a, b) integrate_line (caller, g, [a, b], settings);
  else
    integrate = @(g, a, b) feval (integrator, g, a, b, tolerance);
  end
  q = nest (integrand_handle (caller, f, varargin), limits, {}, integrate);
end

function q = integrate_line (caller, f, path, settings)
  [q, err, converged] = adaptive_quadrature (caller, f, path, settings);
  if (! converged)
    warning ("Octave:quadcc:warning-termination", "%s: Error tolerance not met.  Estimated error %g", caller, err);
  end
end

function q = nest (f, limits, outer, integrate)
  k = rows (limits) - numel (outer);
  if (k == 1)
    slice = @(x) f (x, outer{:});
  else
    slice = @(points) arrayfun (@(point) nest (f, limits, [{point}, outer], integrate), points);
  end
  q = integrate (slice, limits(k,1), limits(k,2));
end
