function [state, ts, ys, curves] = bdf_advance (state, t, y, t_end, most)
  % [state, ts, ys, curves] = bdf_advance (state, t, y, t_end, most)
  %
  % Take steps of the backward differentiation formulas of order 1 to 5. See
  % run_solver.

  ts = zeros (1, most);
  ys = zeros (numel (y), most);
  curves = zeros (5 * numel (y), most);
  count = failures = 0;
  is_fresh = false;
  while (count < most && t != t_end)
    h = min (state.h, state.longest);
    t_new = t_end;
    if (abs (t_end - t) > 1.0001 * h)
      t_new = t + sign (t_end - t) * h;
    end
    h = abs (t_new - t);
    if (! (h > 4 * eps (t) || t_new == t_end) || failures > 60)
      state.h = 0;
      break;
    end

    k = state.order;
    scale = max (state.absolute, state.relative .* abs (y));
    [predicted, slope, alpha] = __bdf_predict__ (state.differences, state.nodes, k, t_new);
    % Newton's matrix is kept for as long as it works, and longer if it is dear.
    if (! (abs (alpha / state.factored_for - 1) < merge (numel (y) > 50, 0.3, 0.1)))
      state.solve = linear_solver (real (state.by_y + alpha * state.by_slope));
      state.factored_for = alpha;
    end
    [y_new, converged, calls, was_complex] = correct (state.residual, state.solve, t_new, predicted, slope, alpha, scale);
    if (was_complex && ! state.has_warned)
      state.has_warned = true;
      warning ("ignoring the imaginary part of the equations at t = %g", t_new);
    end
    state.calls += calls;
    if (! converged && ! is_fresh)
      [state.by_y, state.by_slope] = state.partials (t_new, predicted, slope);
      state.factored_for = NaN;
      is_fresh = true;
      continue;
    end

    is_fresh = false;
    if (! isempty (state.signs) && converged)
      [y_new, converged] = keep_signs (y_new, state.signs, scale);
    end
    if (! isempty (state.untested))
      scale(state.untested) = Inf;
    end
    [differences, nodes, growth, curve] = __bdf_extend__ (state.differences, state.nodes, k, t_new, y_new, scale);
    if (! (converged && growth(k) ^ (k + 1) >= 0.1))
      failures += 1;
      state = retreat (state, h, growth, converged, failures);
      continue;
    end
    state.differences = differences;
    state.nodes = nodes;
    % The formulas are stable only if order and step change seldom.
    state.steady_steps += 1;
    if (growth(k) < 0.95)
      h *= max (min (growth(k), 0.9), 0.5);
    elseif (state.steady_steps > k)
      [order, factor] = best_order (growth, k, state.highest);
      if (factor > 1.2 || order != k)
        h *= min (factor, 2 + 2 * (order <= 2));
        state.order = order;
        state.steady_steps = 0;
      end
    end
    state.h = h;
    t = t_new;
    y = y_new;
    failures = 0;
    count += 1;
    ts(count) = t;
    ys(:,count) = y;
    curves(:,count) = curve;
  end
  ts = ts(1:count);
  ys = ys(:,1:count);
  curves = curves(:,1:count);
end

function [y, converged, iteration, was_complex] = correct (residual, solve, t, y, slope, alpha, scale)
  previous = Inf;
  was_complex = false;
  for iteration = 1:5
    change = residual (t, y, slope);
    % A root or a power of a quantity that has run out is complex just past zero.
    if (iscomplex (change))
      was_complex = true;
      change = real (change);
    end
    change = solve (change(:));
    y -= change;
    distance = norm (change ./ scale, Inf);
    rate = distance / previous;
    converged = distance < 1e-3 || (iteration > 1 && rate < 0.9 && distance * rate / (1 - rate) < 0.03);
    if (converged || ! (rate < 0.9))
      return;
    end
    slope -= alpha * change;
    previous = distance;
  end
end

function [y, is_allowed] = keep_signs (y, signs, scale)
  % Straying past zero within the tolerance is undone, unless a doubled sign forbids zero.
  strays = y .* signs < 0;
  is_allowed = all (abs (y(strays)) <= scale(strays));
  y(strays) = 0;
  is_allowed = is_allowed && ! any (y == 0 & abs (signs) == 2);
end

function [order, factor] = best_order (growth, k, highest)
  order = k;
  if (k > 1 && growth(k-1) >= growth(k))
    order = k - 1;
  end
  if (k < highest && k < numel (growth) && growth(k+1) > growth(order))
    order = k + 1;
  end
  factor = growth(order);
end

function state = retreat (state, h, growth, converged, failures)
  k = state.order;
  state.rejections += 1;
  state.steady_steps = 0;
  state.h = h * merge (converged && failures < 3, min (max (growth(k), 0.1), 0.9), 0.25);
  if (k > 1 && (failures > 2 || growth(k-1) > growth(k)))
    state.order = k - 1;
  end
end
