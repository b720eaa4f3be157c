% Systems that are large enough for frontal matrices, and bands that need row exchanges.
rand ("state", 1);
side = 30;
line = spdiags (ones (side, 1) * [-1.3, 2, -0.7], -1:1, side, side);
grid = kron (speye (side), line) + kron (line, speye (side));
n = side ^ 2;
scattered = sprand (n, n, 4 / n) + sparse (randperm (n), 1:n, 3);
weak_diagonal = grid - spdiags (diag (grid), 0, n, n) + 1e-12 * speye (n) + sprand (grid);
band = spdiags ([rand(n, 1) + 1, 1e-3 * rand(n, 1), rand(n, 1) + 1] .^ 0.1 - [0, 0.4, 0], -1:1, n, n);

for A = {grid, scattered, weak_diagonal, band, grid + 1i * grid', band * (1 + 2i)}
  A = A{1};
  b = rand (n, 2);
  x = A \ b;
  assert (norm (A * x - b, 1) <= 1e-11 * norm (A, 1) * norm (x, 1));
  [L, U, P, Q] = lu (A);
  assert (istril (L) && istriu (U));
  assert (norm (L * U - P * A * Q, 1) <= 1e-8 * norm (A, 1));
end
