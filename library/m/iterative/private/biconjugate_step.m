function state = biconjugate_step (problem, state, k)
  % state = biconjugate_step (problem, state, k)
  %
  % A step of the biconjugate gradient method. See iterate.

  if (k == 1)
    state.shadow = state.r;
    state.p = state.shadow_p = 0;
    state.rho = 1;
  end
  z = problem.precondition (state.r);
  rho = state.shadow' * z;
  beta = rho / state.rho;
  state.rho = rho;
  state.p = z + beta * state.p;
  state.shadow_p = problem.left_t (problem.right_t (state.shadow)) + conj (beta) * state.shadow_p;
  image = problem.times (state.p);
  alpha = rho / (state.shadow_p' * image);
  state.broken = rho == 0;
  state.x += alpha * state.p;
  state.r -= alpha * image;
  state.shadow -= conj (alpha) * problem.times_t (state.shadow_p);
end
