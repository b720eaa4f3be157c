function state = bdf_start (residual, partials, times, y, slope, settings)
  % state = bdf_start (residual, partials, times, y, slope, settings)
  %
  % The state of bdf_advance for residual (t, y, slope) = 0, where
  % [by_y, by_slope] = partials (t, y, slope) gives its derivatives.

  if (numel (residual (times(1), y, slope)) != numel (y))
    error ("Octave:invalid-input-arg", "there must be an equation for each of the %d unknowns", numel (y));
  elseif (iscomplex (y) || iscomplex (slope))
    error ("the stiff solvers need equations and states that are real");
  end
  h = abs (settings.InitialStep);
  if (isempty (h))
    scale = max (settings.AbsTol, settings.RelTol .* abs (y));
    h = min (abs (times(end) - times(1)) / 1000, 0.5 / norm (slope ./ scale, Inf));
    h = max (h, 100 * eps (times(1)));
  end
  [by_y, by_slope] = partials (times(1), y, slope);
  if (! (isnumeric (by_y) && isnumeric (by_slope) && issquare (by_y) && rows (by_y) == numel (y) && size_equal (by_y, by_slope)))
    error ("Octave:invalid-input-arg", '"Jacobian" matrices must be real square matrices of order %d', numel (y));
  end
  state = struct ("residual", residual, "partials", partials, "by_y", by_y, "by_slope", by_slope,
                  "solve", [], "factored_for", NaN, "nodes", [times(1), times(1)], "differences", [y, slope],
                  "h", h, "order", 1, "steady_steps", 0, "absolute", settings.AbsTol,
                  "relative", settings.RelTol, "longest", settings.MaxStep, "highest", settings.MaxOrder,
                  "untested", settings.untested, "signs", settings.signs, "has_warned", false,
                  "calls", 1, "rejections", 0);
end
