function [x, flag, relres, iterations, history, extremes] = pcg (A, b, varargin)
  % x = pcg (A, b, tol, maxit, M1, M2, x0, ...)
  % [x, flag, relres, iterations, history, extremes] = pcg (...)
  %
  % Solve A * x = b for a Hermitian positive definite A by conjugate gradients, with
  % the preconditioner M1 * M2. Functions may stand for A * x, M1 \ x and M2 \ x.
  % flag is 0 on convergence, 1 at maxit, 2 for a singular preconditioner, 3 on
  % stagnation and 4 on breakdown. history holds the residual norms, and extremes
  % estimates the extreme eigenvalues of the preconditioned matrix.

  if (nargin < 2)
    print_usage ();
  end
  problem = linear_problem ("pcg", false, min (20, rows (b)), A, b, varargin);
  state = struct ("p", 0, "rho", [], "alpha", []);
  [x, flag, relres, iterations, history, state] = iterate (problem, @step, state, nargout);
  if (nargout > 5)
    rho = [state.rho, abs(state.r' * problem.precondition (state.r))];
    history(:,2) = sqrt (rho(1:rows (history)));
    extremes = eigenvalue_range (state.alpha, rho, flag);
  end
end

function state = step (problem, state, k)
  z = problem.precondition (state.r);
  rho = state.r' * z;
  state.rho(k) = real (rho);
  state.p = z + (state.rho(k) / state.rho(max (k - 1, 1))) * state.p;
  image = problem.times (state.p);
  curvature = state.p' * image;
  state.broken = ! (is_positive (rho, problem.tolerance) && is_positive (curvature, problem.tolerance));
  alpha = real (rho) / real (curvature);
  state.alpha(k) = alpha;
  state.x += alpha * state.p;
  state.r -= alpha * image;
end

function yes = is_positive (value, tolerance)
  yes = real (value) > 0 && abs (imag (value)) <= max (tolerance, sqrt (eps (class (value)))) * real (value);
end

function extremes = eigenvalue_range (alpha, rho, flag)
  % The coefficients of the recurrence are those of Lanczos's tridiagonal matrix.
  n = numel (alpha);
  if (n == 0 || flag == 4)
    extremes = [NaN, NaN];
    return;
  end
  beta = rho(2:n) ./ rho(1:n-1);
  coupling = diag (sqrt (beta) ./ alpha(1:n-1), 1);
  values = eig (diag (1 ./ alpha + [0, beta ./ alpha(1:n-1)]) + coupling + coupling');
  extremes = [min(values), max(values)];
end
