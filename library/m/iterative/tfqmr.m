function [x, flag, relres, iterations, history] = tfqmr (A, b, varargin)
  % x = tfqmr (A, b, tol, maxit, M1, M2, x0, ...)
  % [x, flag, relres, iterations, history] = tfqmr (...)
  %
  % Solve A * x = b by the transpose-free quasi-minimal residual method. history has
  % two entries for each iteration. See pcg.

  if (nargin < 2)
    print_usage ();
  end
  problem = linear_problem ("tfqmr", false, min (20, rows (b)), A, b, varargin);
  [x, flag, relres, iterations, history] = iterate (problem, @step, struct (), nargout, 2);
  iterations = floor (iterations);
end

function state = step (problem, state, k)
  if (k == 1)
    state.rough = state;
  end
  state = smooth_iterate (state, squared_half_step (problem, state.rough, k), k);
end
