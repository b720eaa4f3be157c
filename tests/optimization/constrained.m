[x, value, code, extra] = glpk ([3; 5], [1, 0; 0, 2; 3, 2], [4; 12; 18], [], [], "UUU", "CC", -1);
assert ([x; value; code], [2; 6; 36; 0], 1e-12);
assert (extra.lambda, [0; 1.5; 1], 1e-12);
assert (glpk ([8; 11; 6; 4], [5, 7, 4, 3], 14, [], ones (4, 1), "U", "IIII", -1), [0; 1; 1; 1]);
[~, ~, code] = glpk ([1; 1], [1, 1], -1);
assert (code, 10);

[x, ~, info] = qp ([], eye (3), [-3; -1; 2], ones (1, 3), 3, zeros (3, 1), []);
assert ([x; info.info], [2.5; 0.5; 0; 0], 1e-12);
assert (lsqnonneg ([1, 0; 0, 1; 1, 1], [2; -3; 0]), [1; 0], 1e-14);

% The constraint has no gradient at the start.
assert (sqp ([0; 0], @(x) sumsq (x - [3; 4]), @(x) sumsq (x) - 1), [0.6; 0.8], 1e-6);
[~, ~, info] = sqp ([0; 0], @(x) sumsq (x - 1), @(x) [x(1) - 1; x(1) - 2]);
assert (info, 102);
[~, ~, info] = sqp ([0; 0], @(x) sumsq (x - [1; 2]), @(x) sumsq (x) + 1);
assert (info != 101 && info != 104);

% Curvatures too far apart for one eigenvalue threshold.
assert (qp ([0; 0], diag ([1e12, 1e-8]), [-1e12; -1e-8]), [1; 1], 1e-12);

% A failed line search leaves the point where it was.
[~, value] = sqp ([1e-9; 1e-9], @(x) (1e9 * x(1) - 3) ^ 2 + (1e18 * x(2) ^ 2 - 4) ^ 2);
assert (value <= 13 + 1e-12);
