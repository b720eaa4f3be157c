function scale = beta_scale (a, b)
  % scale = beta_scale (a, b)
  %
  % 1 / beta (a, b), for scalars whose sum is below 170.

  scale = gamma (a + b) / gamma (a) / gamma (b);
end
