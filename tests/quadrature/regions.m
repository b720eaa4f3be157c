assert (integral2 (@(x, y) x .* y, 0, 2, 0, @(x) x), 2, 1e-12);
assert (quad2d (@(x, y) 1 + 0 * x, -1, 1, 0, @(x) sqrt (1 - x .^ 2)), pi / 2, 1e-9);
assert (integral3 (@(x, y, z) z, 0, 1, 0, 1, 0, @(x, y) x + y), 7 / 12, 1e-12);
