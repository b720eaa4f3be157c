bowl = @(x) (x(1) - 2) ^ 2 + 5 * (x(2) - x(1)) ^ 2;
assert (fminsearch (bowl, [0, 0]), [2, 2], 1e-3);
assert (fminunc (bowl, [0; 5]), [2; 2], 1e-5);
[x, ~, info] = fsolve (@(x) [sumsq(x) - 25; x(2) - x(1) - 1], [1; 1]);
assert (info, 1);
assert (x, [3; 4], 1e-6);
assert (sqp ([1; 0], @(x) sum (x), @(x) sumsq (x) - 2), [-1; -1], 1e-6);

[~, ~, ~, ~, slope] = fminunc (@(x) sumsq (x - 1), [0, 0]);
assert (slope, [0, 0], 1e-5);

% Powell's badly scaled function, where the first steps say nothing about the second variable.
[~, value] = fminunc (@(x) (1e4 * x(1) * x(2) - 1) ^ 2 + (exp (-x(1)) + exp (-x(2)) - 1.0001) ^ 2, [0; 1]);
assert (value < 1e-4);
