function [x, flag, relres, iterations, history, state] = iterate (problem, step, state, output_count, steps_each)
  % [x, flag, relres, iterations, history, state] = iterate (problem, step, state, output_count, steps_each)
  %
  % Repeat state = step (problem, state, k) until the residual state.r is small, and
  % return the best state.x. A step reports a breakdown in state.broken. Some methods
  % count two steps as one iteration. flag is as for pcg.

  if (nargin < 5)
    steps_each = 1;
  end
  scale = norm (problem.b);
  x = state.x = problem.x * (scale > 0);
  state.r = problem.b - problem.times (x);
  state.broken = false;
  history = least = norm (state.r);
  best = k = 0;
  flag = 1 + (scale > 0 && is_singular (problem.precondition, problem.b));
  while (flag == 1 && least > problem.tolerance * scale && k < steps_each * problem.limit)
    previous = state.x;
    k += 1;
    state = step (problem, state, k);
    residual = norm (state.r);
    if (state.broken || ! isfinite (residual))
      flag = 4;
      break;
    end
    history(k+1) = residual;
    if (residual <= least)
      x = state.x;
      least = residual;
      best = k;
    end
    if (norm (state.x - previous) <= eps * norm (state.x))
      flag = 3;
    end
  end

  if (least <= problem.tolerance * scale)
    flag = 0;
  end
  relres = merge (scale > 0, least / scale, 0);
  iterations = best / steps_each;
  history = history(:);
  if (output_count < 2)
    report_outcome (problem, flag, iterations, relres);
  end
end
