function [x, flag, relres, iterations, history] = qmr (A, b, varargin)
  % x = qmr (A, b, tol, maxit, M1, M2, x0)
  % [x, flag, relres, iterations, history] = qmr (...)
  %
  % Solve A * x = b by the quasi-minimal residual method. The arguments are those
  % of bicg.

  if (nargin < 2)
    print_usage ();
  end
  problem = linear_problem ("qmr", true, min (20, rows (b)), A, b, varargin);
  [x, flag, relres, iterations, history] = iterate (problem, @step, struct (), nargout);
end

function state = step (problem, state, k)
  if (k == 1)
    state.rough = state;
  end
  state = smooth_iterate (state, biconjugate_step (problem, state.rough, k), k);
end
