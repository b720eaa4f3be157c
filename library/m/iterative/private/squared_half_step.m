function state = squared_half_step (problem, state, k)
  % state = squared_half_step (problem, state, k)
  %
  % Half a step of the conjugate gradient squared method: the first if k is odd.

  if (k == 1)
    state.shadow = state.r;
    state.u = state.v = state.image = 0;
    state.rho = 1;
  end
  if (mod (k, 2) == 1)
    rho = state.shadow' * state.r;
    beta = rho / state.rho;
    state.rho = rho;
    state.u = state.r + beta * state.u;
    direction = problem.precondition (state.u);
    image = problem.times (direction);
    state.v = image + beta * (state.image + beta * state.v);
    state.alpha = rho / (state.shadow' * state.v);
    state.broken = rho == 0;
  else
    state.u -= state.alpha * state.v;
    direction = problem.precondition (state.u);
    image = state.image = problem.times (direction);
  end
  state.x += state.alpha * direction;
  state.r -= state.alpha * image;
end
