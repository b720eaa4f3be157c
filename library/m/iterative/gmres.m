function [x, flag, relres, iterations, history] = gmres (A, b, restart, varargin)
  % x = gmres (A, b, restart, tol, maxit, M1, M2, x0, ...)
  % [x, flag, relres, iterations, history] = gmres (...)
  %
  % Solve A * x = b by the generalised minimal residual method, beginning afresh every
  % restart steps, maxit times at most. Without restart, maxit counts steps. Residuals
  % are preconditioned, and iterations is [cycle, step]. See pcg.

  if (nargin < 2)
    print_usage ();
  elseif (nargin < 3)
    restart = [];
  end
  problem = linear_problem ("gmres", false, [], A, b, varargin);
  [restart, limit] = step_counts (restart, problem.limit, rows (b));

  x = problem.x * any (b);
  iterations = [0, 0];
  flag = 1 + (any (b) && is_singular (problem.precondition, problem.b));
  if (flag == 2)
    problem.precondition = @(x) x;
  end
  scale = norm (problem.precondition (problem.b));
  target = problem.tolerance * scale;
  r = problem.precondition (problem.b - problem.times (x));
  history = norm (r);
  while (flag == 1 && history(end) > target && numel (history) <= limit)
    [change, residuals] = cycle (problem, r, min (restart, limit + 1 - numel (history)), target);
    x += change;
    r = problem.precondition (problem.b - problem.times (x));
    history = [history; residuals(1:end-1); norm(r)];
    iterations = [iterations(1) + 1, numel(residuals)];
    if (! (norm (change) > eps * norm (x)))
      flag = 3;
    end
  end

  if (history(end) <= target)
    flag = 0;
  end
  relres = merge (scale > 0, history(end) / scale, 0);
  if (nargout < 2)
    report_outcome (problem, flag, numel (history) - 1, relres);
  end
end

function [restart, limit] = step_counts (restart, cycles, n)
  if (any ([restart, cycles] <= 0))
    error ("gmres: RESTART and MAXIT must be positive");
  elseif (isempty (restart) || (restart == n && ! isempty (cycles) && cycles <= n))
    restart = n;
    limit = min ([merge(isempty (cycles), 10, cycles), n]);
  elseif (isempty (cycles))
    limit = min (10 * restart, n);
  else
    limit = min (restart, n) * cycles;
  end
  restart = min (restart, n);
end

function [change, residuals] = cycle (problem, r, steps, target)
  % Arnoldi's process, with rotations that keep its small least-squares problem triangular.
  basis = {r / norm(r)};
  goal = norm (r);
  triangle = [];
  rotations = {};
  for k = 1:steps
    w = problem.precondition (problem.times (basis{k}));
    column = zeros (k + 1, 1);
    for j = 1:k
      column(j) = basis{j}' * w;
      w -= column(j) * basis{j};
    end
    column(k+1) = remainder = norm (w);
    basis{k+1} = w / remainder;
    for j = 1:k - 1
      column(j:j+1) = rotations{j} * column(j:j+1);
    end
    rotations{k} = givens (column(k), column(k+1));
    column(k:k+1) = rotations{k} * column(k:k+1);
    triangle(1:k,k) = column(1:k);
    goal(k:k+1,1) = rotations{k} * [goal(k); 0];
    residuals(k,1) = abs (goal(k+1));
    if (! (residuals(k) > target))
      break;
    end
  end

  warning ("off", "Octave:singular-matrix", "local");
  warning ("off", "Octave:nearly-singular-matrix", "local");
  change = [basis{1:k}] * (triangle \ goal(1:k));
end
