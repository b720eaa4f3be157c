function q = nested_quadrature (caller, f, limits, tolerance, integrator, varargin)
  % q = nested_quadrature (caller, f, limits, tolerance, integrator, ...)
  %
  % Integrate over a box, whose limits are a row for each variable, by calling a
  % quadrature routine within itself. The first variable is the innermost.

  if (nargin < 4 || isempty (tolerance) || strcmp (tolerance, ":"))
    tolerance = 1e-6;
  end
  if (nargin < 5 || isempty (integrator) || strcmp (integrator, ":"))
    integrator = @quadcc;
  end
  f = integrand_handle (caller, f, varargin);
  q = nest (f, limits, {}, @(g, a, b) feval (integrator, g, a, b, tolerance));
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
