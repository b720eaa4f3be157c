function [x, lambda, info, iterations] = active_set (H, q, A, b, equalities, x, max_iterations, tolerance)
  % [x, lambda, info, iterations] = active_set (H, q, A, b, equalities, x, max_iterations, tolerance)
  %
  % Minimise x' * H * x / 2 + q' * x subject to A * x >= b, whose first rows are
  % equalities, starting from x or from a feasible point. info is as for qp.

  lambda = [];
  iterations = 0;
  [x, feasible] = feasible_point (A, b, equalities, x, tolerance);
  if (! feasible)
    info = 6;
    return;
  end

  flat = 10 * numel (x) * eps * norm (H, 1);
  convex = min (eig (H)) >= -flat;
  row_lengths = sqrt (sumsq (A, 2));
  working = (1:equalities)';
  info = 3;
  while (iterations < max_iterations)
    iterations += 1;
    gradient = H * x + q;
    [step, longest] = search_direction (H, gradient, A(working,:), flat);
    rates = A * step;
    blocking = find (rates < -1e-12 * row_lengths * norm (step));
    blocking = blocking(! any (blocking(:) == working(:)', 2));
    [distance, first] = min ([longest; (b(blocking)(:) - A(blocking,:) * x) ./ rates(blocking)(:)]);
    if (distance == Inf)
      info = 2;
      return;
    end
    x += max (distance, 0) * step;
    if (first > 1)
      working = [working; blocking(first-1)];
      continue;
    end
    gradient = H * x + q;

    lambda = zeros (rows (A), 1);
    if (! isempty (working))
      lambda(working) = pinv (A(working,:)') * gradient;
    end
    [lowest, weakest] = min (lambda(working(equalities+1:end)) .* row_lengths(working(equalities+1:end)));
    if (! any (lowest < -1e-12 * (norm (q) + norm (H * x))))
      info = double (! convex);
      return;
    end
    working(equalities + weakest) = [];
    working = working(:);
  end
end

function [x, feasible] = feasible_point (A, b, equalities, x, tolerance)
  if (equalities > 0)
    x += pinv (A(1:equalities,:)) * (b(1:equalities) - A(1:equalities,:) * x);
  end
  shortfall = b - A * x;
  violation = [abs(shortfall(1:equalities))(:); shortfall(equalities+1:end)(:)];
  feasible = all (violation <= min (tolerance, 1e-12) * (1 + abs (b)));
  if (! feasible)
    [m, n] = size (A);
    high = [Inf(n, 1); shortfall(1:equalities)(:); Inf(m - equalities, 1)];
    [outcome, move] = __linear_program__ (zeros (n, 1), A, [-Inf(n, 1); shortfall], high, false (n, 1), [Inf, Inf, 0]);
    feasible = strcmp (outcome, "optimal");
    if (feasible)
      x += move;
    end
  end
end

function [step, longest] = search_direction (H, gradient, active, flat)
  % Within the active constraints: along negative curvature, or down a flat
  % valley, without limit; otherwise to the minimum.
  free = eye (numel (gradient));
  if (! isempty (active))
    free = null (active);
  end
  step = zeros (size (gradient));
  longest = 1;
  if (isempty (free))
    return;
  end
  reduced = free' * H * free;
  [axes, curvatures] = eig ((reduced + reduced') / 2);
  curvatures = diag (curvatures);
  axes = free * axes;
  slopes = axes' * gradient;
  is_flat = curvatures <= flat;
  if (curvatures(1) < -flat)
    step = axes(:,1) * merge (slopes(1) > 0, -1, 1);
    longest = Inf;
  elseif (norm (slopes .* is_flat) > 1e-10 * max (norm (gradient), flat / eps))
    step = -axes * (slopes .* is_flat);
    longest = Inf;
  else
    curvatures(is_flat) = Inf;
    step = -axes * (slopes ./ curvatures);
  end
end
