function [state, ts, ys, curves] = one_step_advance (state, t, y, t_end, most)
  % [state, ts, ys, curves] = one_step_advance (state, t, y, t_end, most)
  %
  % Take steps of a Runge-Kutta or Rosenbrock method, shortening each until its error
  % estimate is small enough. See run_solver.

  attempt = state.attempt;
  f = state.f;
  slope = state.slope;
  h = state.h;
  non_negative = state.non_negative;
  is_bounded = ! isempty (non_negative);
  direction = sign (t_end - t);
  ts = zeros (1, most);
  ys = zeros (numel (y), most);
  curves = zeros (numel (y) * state.degree, most);
  count = rejections = 0;

  while (count < most && t != t_end)
    h = min (h, state.longest);
    t_new = t + direction * h;
    if (abs (t_end - t) <= h * (1 + 1e-10))
      t_new = t_end;
      h = abs (t_end - t);
    elseif (t_new == t)
      break;
    end
    [y_new, deviation, slope_new, curve] = attempt (f, t, y, slope, t_new - t);
    if (state.by_norm)
      err = norm (deviation) / max (min (state.absolute), state.relative * max (norm (y), norm (y_new)));
    else
      err = norm (deviation ./ max (state.absolute, state.relative * max (abs (y), abs (y_new))), Inf);
    end
    if (is_bounded)
      err = max ([err; -y_new(non_negative) / min(state.absolute)]);
    end
    factor = (0.38 / err) ^ state.exponent;
    if (! (err <= 1))
      rejections += 1;
      h *= merge (err < 1e3, max (factor, 0.8), 0.25);
      if (h > eps (t))
        continue;
      end
      h = 0;
      break;
    end

    if (is_bounded && any (y_new(non_negative) < 0))
      y_new(non_negative) = max (y_new(non_negative), 0);
      slope_new = f (t_new, y_new)(:);
    end
    t = t_new;
    y = y_new;
    slope = slope_new;
    h *= min (factor, 1.5);
    count += 1;
    ts(count) = t;
    ys(:,count) = y;
    curves(:,count) = curve(:);
  end

  ts = ts(1:count);
  ys = ys(:,1:count);
  curves = curves(:,1:count);
  state.h = h;
  state.slope = slope;
  state.rejections += rejections;
  state.calls += state.stages * (count + rejections);
end
