function [by_y, by_slope] = estimate_partials (f, t, y, slope, settings)
  % [by_y, by_slope] = estimate_partials (f, t, y, slope, settings)
  %
  % Estimate the derivatives of the residual f (t, y, slope) by differences.

  least = max (min (settings.AbsTol ./ settings.RelTol, 1) / 100, 1e-6 * norm (y, Inf));
  by_y = state_jacobian (@(y) f (t, y, slope), y, least, []);
  by_slope = state_jacobian (@(slope) f (t, y, slope), slope, 1, []);
end
