function state = stiff_start (f, times, y0, settings)
  % state = stiff_start (f, times, y0, settings)
  %
  % The state of bdf_advance for Mass * y' = f (t, y).

  jacobian = jacobian_source (f, settings);
  mass = settings.Mass;
  slope = f (times(1), y0)(:);
  if (isempty (mass))
    residual = @(t, y, slope) slope - slope_at (f, t, y);
    mass = @(t, y) eye (numel (y));
  else
    if (isnumeric (mass))
      mass = @(t, y) mass;
    end
    residual = @(t, y, slope) mass (t, y) * slope - slope_at (f, t, y);
    slope = consistent_slope (mass (times(1), y0), slope);
  end
  if (! isempty (settings.InitialSlope))
    slope = settings.InitialSlope(:);
  end
  state = bdf_start (residual, @(t, y, slope) deal (-jacobian (t, y), mass (t, y)), times, y0, slope, settings);
end

function slope = consistent_slope (mass, force)
  % A singular mass matrix leaves part of the slope open; the least will do.
  warning ("off", "Octave:singular-matrix", "local");
  warning ("off", "Octave:nearly-singular-matrix", "local");
  slope = mass \ force;
  slope(! isfinite (slope)) = 0;
end
