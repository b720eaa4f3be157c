% The Laplacian of a grid is singular, so the shift 0 is one of its eigenvalues.
m = 20;
line = spdiags (ones (m, 1) * [-1, 2, -1], -1:1, m, m);
line([1, end]) = 1;
laplacian = kron (line, speye (m)) + kron (speye (m), line);
modes = 2 - 2 * cos (pi * (0:m - 1) / m);
expected = sort ((modes + modes')(:));
[v, d] = eigs (laplacian, 6, "sm");
assert (diag (d), expected(6:-1:1), 1e-12);
assert (laplacian * v, v * d, 1e-10);
assert (eigs (laplacian, 2 * speye (m ^ 2), 4, 0), expected(4:-1:1) / 2, 1e-12);
assert (eigs (laplacian, 3, expected(4)), expected(4:-1:2), 1e-12);

% Half of all the eigenvalues come nearest first.
assert (eigs (line, 10, "sm"), modes(1:10)', 1e-12);

% Close eigenvalues at one end of a wide spectrum.
n = 1500;
chain = spdiags (ones (n, 1) * [-1, 2, -1], -1:1, n, n);
assert (eigs (chain, 3, "sa"), 2 - 2 * cos (pi * (1:3)' / (n + 1)), 1e-12);

% Vectors have unit mass even if some points have none.
mass = spdiags (mod (1:n, 2)', 0, n, n);
[v, ~] = eigs (chain, mass, 3, "sm");
assert (v' * mass * v, eye (3), 1e-8);
