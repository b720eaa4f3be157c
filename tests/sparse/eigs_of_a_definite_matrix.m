% Near a shift below the spectrum, within it, and for a matrix small enough to solve whole.
for n = [60, 300]
  a = spdiags (ones (n, 1) * [-1, 2, -1], -1:1, n, n);
  exact = 2 - 2 * cos ((1:n)' * pi / (n + 1));
  assert (sort (eigs (a, 3, "sm")), exact(1:3), 1e-12);
  assert (sort (eigs (a, 3, exact(20) + 1e-4)), exact(19:21), 1e-12);
  [v, d] = eigs (a, 2 * speye (n), 3, "sm");
  assert (a * v, 2 * v * d, 1e-10);
end
