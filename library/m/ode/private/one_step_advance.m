function [state, t, y, curve] = one_step_advance (state, t, y, t_end)
  % [state, t, y, curve] = one_step_advance (state, t, y, t_end)
  %
  % Take one step of a Runge-Kutta or Rosenbrock method, shortening it until its
  % error estimate is small enough. See run_solver.

  h = min (state.h, state.longest);
  while (true)
    t_new = t + sign (t_end - t) * h;
    if (abs (t_end - t) <= h * (1 + 1e-10))
      t_new = t_end;
      h = abs (t_end - t);
    end
    [y_new, deviation, slope, curve] = state.attempt (state.f, t, y, state.slope, t_new - t);
    state.calls += state.stages;
    if (state.by_norm)
      err = norm (deviation) / max (min (state.absolute), state.relative * max (norm (y), norm (y_new)));
    else
      err = norm (deviation ./ max (state.absolute, state.relative * max (abs (y), abs (y_new))), Inf);
    end
    if (! isempty (state.non_negative))
      err = max ([err; -y_new(state.non_negative) / min(state.absolute)]);
    end
    factor = (0.38 / err) ^ state.exponent;
    if (err <= 1)
      break;
    end
    state.rejections += 1;
    h *= merge (err < 1e3, max (factor, 0.8), 0.25);
    if (! (h > eps (t)))
      return;
    end
  end

  if (! isempty (state.non_negative) && any (y_new(state.non_negative) < 0))
    y_new(state.non_negative) = max (y_new(state.non_negative), 0);
    slope = state.f (t_new, y_new)(:);
  end
  state.h = h * min (factor, 1.5);
  state.slope = slope;
  t = t_new;
  y = y_new;
end
