function [x, flag, relres, iterations, history] = bicgstab (A, b, varargin)
  % x = bicgstab (A, b, tol, maxit, M1, M2, x0, ...)
  % [x, flag, relres, iterations, history] = bicgstab (...)
  %
  % Solve A * x = b by stabilised biconjugate gradients. It may stop half way through
  % an iteration, and history has two entries for each. See pcg.

  if (nargin < 2)
    print_usage ();
  end
  problem = linear_problem ("bicgstab", false, min (20, rows (b)), A, b, varargin);
  state = struct ("p", 0, "v", 0, "rho", 1, "alpha", 1, "omega", 1);
  [x, flag, relres, iterations, history] = iterate (problem, @half_step, state, nargout, 2);
end

function state = half_step (problem, state, k)
  if (k == 1)
    state.shadow = state.r;
  end
  if (mod (k, 2) == 1)
    rho = state.shadow' * state.r;
    state.p = state.r + (rho / state.rho) * (state.alpha / state.omega) * (state.p - state.omega * state.v);
    state.rho = rho;
    direction = problem.precondition (state.p);
    image = state.v = problem.times (direction);
    distance = state.alpha = rho / (state.shadow' * image);
  else
    direction = problem.precondition (state.r);
    image = problem.times (direction);
    distance = state.omega = (image' * state.r) / (image' * image);
  end
  state.broken = distance == 0;
  state.x += distance * direction;
  state.r -= distance * image;
end
