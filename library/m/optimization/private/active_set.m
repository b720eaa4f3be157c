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
  definite = is_definite (H);
  convex = definite || min (eig (H)) >= -flat;
  row_lengths = sqrt (sumsq (A, 2));
  working = (1:equalities)';
  info = 3;
  while (iterations < max_iterations)
    iterations += 1;
    gradient = H * x + q;
    [free, multipliers] = split_space (A(working,:));
    [step, longest] = search_direction (H, gradient, free, flat, definite);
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
    lambda(working) = multipliers (gradient);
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

function yes = is_definite (H)
  % Judged with a unit diagonal, so that the units of the variables do not matter.
  yes = all (diag (H) > 0);
  if (yes)
    scales = sqrt (double (diag (H)));
    [~, failure] = chol (double (H) ./ (scales * scales') - 1e-12 * rows (H) * eye (rows (H)));
    yes = ! failure;
  end
end

function [free, multipliers] = split_space (active)
  % A basis of the directions that the active constraints allow, and a function that
  % expresses a gradient in their normals.
  [count, n] = size (active);
  if (count == 0)
    free = eye (n);
    multipliers = @(gradient) zeros (0, 1);
    return;
  elseif (count <= n)
    [Q, R] = qr (active');
    R = R(1:count,:);
    if (rcond (R) > sqrt (eps (class (R))))
      free = Q(:,count+1:n);
      multipliers = @(gradient) R \ (Q(:,1:count)' * gradient);
      return;
    end
  end
  free = null (active);
  multipliers = @(gradient) pinv (active') * gradient;
end

function [step, longest] = search_direction (H, gradient, free, flat, definite)
  % Within the active constraints: along negative curvature, or down a flat
  % valley, without limit; otherwise to the minimum.
  step = zeros (size (gradient));
  longest = 1;
  if (isempty (free))
    return;
  end
  reduced = free' * H * free;
  reduced = (reduced + reduced') / 2;
  if (definite)
    [root, failure] = chol (reduced);
    if (! failure)
      % Unit pivots keep a mere difference of scale from looking singular.
      pivots = diag (root);
      root ./= pivots';
      step = -free * (root \ (root' \ (free' * gradient ./ pivots)) ./ pivots);
      return;
    end
  end
  [axes, curvatures] = eig (reduced);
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
