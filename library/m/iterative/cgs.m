function [x, flag, relres, iterations, history] = cgs (A, b, varargin)
  % x = cgs (A, b, tol, maxit, M1, M2, x0, ...)
  % [x, flag, relres, iterations, history] = cgs (...)
  %
  % Solve A * x = b by the conjugate gradient squared method. See pcg.

  if (nargin < 2)
    print_usage ();
  end
  problem = linear_problem ("cgs", false, min (20, rows (b)), A, b, varargin);
  step = @(problem, state, k) squared_half_step (problem, squared_half_step (problem, state, 2 * k - 1), 2 * k);
  [x, flag, relres, iterations, history] = iterate (problem, step, struct (), nargout);
end
