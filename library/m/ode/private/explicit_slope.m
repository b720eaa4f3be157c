function f = explicit_slope (f, settings)
  % f = explicit_slope (f, settings)
  %
  % The derivative itself, with any mass matrix divided out, and held at zero
  % where a variable that must not be negative would fall further.

  mass = settings.Mass;
  if (is_function_handle (mass))
    f = @(t, y) mass (t, y) \ f (t, y)(:);
  elseif (! isempty (mass))
    solve = linear_solver (mass);
    f = @(t, y) solve (f (t, y)(:));
  end
  if (! isempty (settings.NonNegative))
    f = @(t, y) hold_at_zero (f (t, y)(:), y, settings.NonNegative);
  end
end

function slope = hold_at_zero (slope, y, indexes)
  indexes = indexes(y(indexes) <= 0);
  slope(indexes) = max (slope(indexes), 0);
end
