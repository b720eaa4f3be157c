assert (integral2 (@(x, y) x .* y, 0, 2, 0, @(x) x), 2, 1e-12);
assert (quad2d (@(x, y) 1 + 0 * x, -1, 1, 0, @(x) sqrt (1 - x .^ 2)), pi / 2, 1e-9);
assert (integral3 (@(x, y, z) z, 0, 1, 0, 1, 0, @(x, y) x + y), 7 / 12, 1e-12);

% A ridge along the diagonal, whose errors have both signs.
assert (integral2 (@(x, y) abs (x - y), 0, 1, 0, 1), 1 / 3, 1e-6);
assert (quad2d (@(x, y) max (x, y), 0, 1, 0, 1), 2 / 3, 1e-6);
assert (integral2 (@(x, y) exp (1i * (x + y)), 0, pi, 0, pi), -4, 1e-9);
