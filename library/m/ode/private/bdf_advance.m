function [state, t, y, curve] = bdf_advance (state, t, y, t_end)
  % [state, t, y, curve] = bdf_advance (state, t, y, t_end)
  %
  % Take one step of a backward differentiation formula of order 1 to 5. See
  % run_solver.
  %
  % The past is a polynomial in Newton's form: divided differences over the latest
  % times, newest first. So steps of any length need no special treatment, and the
  % next difference after each order estimates that order's error.

  scale = max (state.absolute, state.relative .* abs (y));
  curve = [];
  is_fresh = false;
  failures = 0;
  while (true)
    h = min (state.h, state.longest);
    t_new = merge (abs (t_end - t) <= 1.0001 * h, t_end, t + sign (t_end - t) * h);
    h = abs (t_new - t);
    if (! (h > 4 * eps (t) || t_new == t_end) || failures > 60)
      return;
    end

    k = state.order;
    gaps = t_new - state.nodes;
    products = cumprod ([1, gaps]);
    reciprocals = cumsum ([0, 1 ./ gaps]);
    predicted = state.differences(:,1:k+1) * products(1:k+1)';
    slope = state.differences(:,1:k+1) * (products(1:k+1) .* reciprocals(1:k+1))';
    [state, y_new, converged] = correct (state, t_new, predicted, slope, reciprocals(k+1), scale);
    if (! converged && ! is_fresh)
      [state.by_y, state.by_slope] = state.partials (t_new, predicted, slope);
      state.factored_for = NaN;
      is_fresh = true;
      continue;
    end

    differences = [y_new, state.differences];
    for j = 1:numel (gaps)
      differences(:,j+1) = (differences(:,j) - differences(:,j+1)) / gaps(j);
    end
    errors = max (abs (differences(:,3:end)) ./ scale, [], 1) .* abs (products(2:end-1)) * h;
    growth = (10 * errors) .^ (-1 ./ (2:numel (errors) + 1));
    if (converged && errors(k) <= 1)
      break;
    end

    failures += 1;
    state.rejections += 1;
    state.steady_steps = 0;
    is_fresh = false;
    state.h = h * merge (converged && failures < 3, min (max (growth(k), 0.1), 0.9), 0.25);
    if (k > 1 && (failures > 2 || growth(k-1) > growth(k)))
      state.order = k - 1;
    end
  end

  curve = step_curve (differences, state.nodes, t_new, k);
  kept = min (columns (differences), state.highest + 2);
  state.differences = differences(:,1:kept);
  state.nodes = [t_new, state.nodes](1:kept);
  state = choose_next_step (state, h, growth);
  t = t_new;
  y = y_new;
end

function [state, y, converged] = correct (state, t, y, slope, alpha, scale)
  % Newton's method, with a matrix that is kept for as long as it works.
  if (! (abs (alpha / state.factored_for - 1) < 0.1))
    state.solve = linear_solver (state.by_y + alpha * state.by_slope);
    state.factored_for = alpha;
  end
  converged = false;
  previous = Inf;
  for iteration = 1:5
    change = state.solve (state.residual (t, y, slope)(:));
    state.calls += 1;
    y -= change;
    slope -= alpha * change;
    distance = norm (change ./ scale, Inf);
    rate = distance / previous;
    if (! (rate < 0.9 || distance < 1e-3))
      return;
    elseif (distance < 1e-3 || (iteration > 1 && distance * rate / (1 - rate) < 0.03))
      converged = true;
      return;
    end
    previous = distance;
  end
end

function curve = step_curve (differences, nodes, t_new, order)
  % Expand Newton's form in powers of the fraction of the step.
  t = nodes(1);
  nodes = [t_new, nodes];
  powers = zeros (order + 1);
  powers(1,1) = 1;
  for j = 1:order
    powers(j+1,:) = (t - nodes(j)) * powers(j,:) + (t_new - t) * [0, powers(j,1:order)];
  end
  curve = differences(:,1:order+1) * powers(:,2:end);
end

function state = choose_next_step (state, h, growth)
  % The formulas are stable only if order and step change seldom.
  k = state.order;
  state.steady_steps += 1;
  state.h = h;
  if (growth(k) < 0.95)
    state.h = h * max (min (growth(k), 0.9), 0.5);
  elseif (state.steady_steps > k)
    choices = max (k - 1, 1):min ([k + 1, state.highest, numel(growth)]);
    [factor, best] = max (growth(choices));
    if (factor > 1.2 || choices(best) != k)
      state.order = choices(best);
      state.h = h * min (factor, merge (state.order <= 2, 4, 2));
      state.steady_steps = 0;
    end
  end
end
