function state = smooth_iterate (state, rough, k)
  % state = smooth_iterate (state, rough, k)
  %
  % Move x and r towards those of a rougher method, weighting each of its iterates by
  % the inverse square of its residual. This gives the quasi-minimal residual methods.

  if (k == 1)
    state.variance = sumsq (state.r);
  end
  share = state.variance / (state.variance + sumsq (rough.r));
  state.variance = share * sumsq (rough.r);
  state.x += share * (rough.x - state.x);
  state.r += share * (rough.r - state.r);
  state.broken = rough.broken;
  state.rough = rough;
end
