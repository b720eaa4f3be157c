function [x, iterations, converged, descent] = nonnegative_minimum (solve, descent_at, x, tolerance, max_iterations)
  % [x, iterations, converged, descent] = nonnegative_minimum (solve, descent_at, x, tolerance, max_iterations)
  %
  % Minimise a convex quadratic over x >= 0 by the active set method of Lawson and
  % Hanson. solve (free) is the minimum over the free variables with the others at
  % zero, and descent_at (x) is the negative gradient.

  x = max (x(:), 0);
  free = x > 0;
  entering = [];
  iterations = 0;
  converged = false;
  descent = descent_at (x);
  while (iterations < max_iterations)
    iterations += 1;
    target = zeros (size (x));
    if (any (free))
      target(free) = solve (free);
    end
    blocked = find (free & target <= 0);
    if (any (target(entering) <= 0))
      % Only rounding made this variable look useful: try the next best.
      free(entering) = false;
      descent(entering) = 0;
    elseif (isempty (blocked))
      x = target;
      descent = descent_at (x);
    else
      [fraction, first] = min (x(blocked) ./ (x(blocked) - target(blocked)));
      x += fraction * (target - x);
      x(blocked(first)) = 0;
      free = x > 0;
      entering = [];
      continue;
    end

    descent(free) = 0;
    [steepest, entering] = max (descent);
    if (! any (steepest > tolerance))
      converged = true;
      return;
    end
    free(entering) = true;
  end
end
