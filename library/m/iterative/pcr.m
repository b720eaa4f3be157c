function [x, flag, relres, iterations, history] = pcr (A, b, varargin)
  % x = pcr (A, b, tol, maxit, M, x0, ...)
  % [x, flag, relres, iterations, history] = pcr (...)
  %
  % Solve A * x = b for a Hermitian A, which need not be definite, by conjugate
  % residuals with the positive definite preconditioner M. See pcg.

  if (nargin < 2)
    print_usage ();
  end
  varargin(end+1:3) = {[]};
  problem = linear_problem ("pcr", false, 20, A, b, [varargin(1:3), {[]}, varargin(4:end)]);
  state = struct ("p", 0, "image", 0, "weighted", 0, "older_p", 0, "older_image", 0, "older_weighted", 0);
  [x, flag, relres, iterations, history] = iterate (problem, @step, state, nargout);
  flag = min (flag, 3);
  history = history.';
end

function state = step (problem, state, k)
  % Directions come from a three-term recurrence, which an indefinite A cannot break.
  % Their images are orthonormal under the preconditioner.
  if (k == 1)
    p = problem.precondition (state.r);
    image = problem.times (p);
  else
    image = problem.times (state.weighted);
    near = state.weighted' * image;
    far = sum (conj (state.older_weighted) .* image);
    p = state.weighted - near * state.p - far * state.older_p;
    image -= near * state.image + far * state.older_image;
  end
  weighted = problem.precondition (image);
  magnitude = sqrt (real (image' * weighted));
  state.older_p = state.p;
  state.older_image = state.image;
  state.older_weighted = state.weighted;
  state.p = p / magnitude;
  state.image = image / magnitude;
  state.weighted = weighted / magnitude;
  alpha = state.weighted' * state.r;
  state.x += alpha * state.p;
  state.r -= alpha * state.image;
end
