function state = one_step_start (attempt, order, stages, degree, f, times, y, settings)
  % state = one_step_start (attempt, order, stages, degree, f, times, y, settings)
  %
  % The state of one_step_advance for a method of some order that calls f a number
  % of times a step. attempt is as dormand_prince, with a curve of that degree.

  slope = f (times(1), y)(:);
  if (numel (slope) != numel (y))
    error ("Octave:invalid-input-arg", "the derivative has %d elements, but the state has %d", numel (slope), numel (y));
  end
  h = abs (settings.InitialStep);
  if (isempty (h))
    h = first_step (f, times(1), y, slope, sign (times(end) - times(1)), order, settings);
  end
  state = struct ("attempt", attempt, "f", f, "slope", slope, "h", h, "exponent", 1 / (order + 1),
                  "absolute", settings.AbsTol, "relative", settings.RelTol, "longest", settings.MaxStep,
                  "by_norm", strcmp (settings.NormControl, "on"), "non_negative", settings.NonNegative,
                  "stages", stages, "degree", degree, "calls", 1, "rejections", 0);
end

function h = first_step (f, t, y, slope, direction, order, settings)
  % After Hairer, Norsett and Wanner: judge the curvature from one Euler step.
  measure = @(v) max (abs (v) ./ max (settings.AbsTol, settings.RelTol .* abs (v)));
  trial = merge (min (measure (y), measure (slope)) < 1e-5, 1e-6, 0.01 * measure (y) / measure (slope));
  change = f (t + direction * trial, y + direction * trial * slope)(:) - slope;
  rate = max (measure (slope), measure (change) / trial);
  h = min (100 * trial, merge (rate <= 1e-15, max (1e-6, trial / 1000), (0.01 / rate) ^ (1 / (order + 1))));
end
