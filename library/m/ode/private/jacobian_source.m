function jacobian = jacobian_source (f, settings)
  % jacobian = jacobian_source (f, settings)
  %
  % A function of t and y for the derivatives of f by y: the user's, or an estimate.

  jacobian = settings.Jacobian;
  if (isempty (jacobian))
    least = min (settings.AbsTol ./ settings.RelTol, 1) / 100;
    pattern = [];
    if (! isempty (settings.JPattern))
      pattern = grouped_pattern (settings.JPattern);
    end
    jacobian = @(t, y) state_jacobian (@(y) f (t, y), y, least, pattern);
  elseif (isnumeric (jacobian))
    jacobian = @(t, y) jacobian;
  end
end
