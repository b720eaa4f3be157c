x = [0, 1, 3, 4, 7];
cubic = @(x) x .^ 3 - 4 * x + 1;
assert (spline (x, cubic (x), [0.5, 5, 8]), cubic ([0.5, 5, 8]), 1e-11);
assert (ppval (ppint (spline (x, cubic (x))), 2), -2, 1e-12);
assert (issorted (pchip (x, [0, 0, 1, 9, 9], 0:0.25:7)));

assert (interp1 (x, 2 * x, [0.25; 6]), [0.5; 12]);
assert (isna (interp1 (x, x, 8)));
assert (interp1 (x, 2 * x, 8, "linear", "extrap"), 16);
assert (interp1 (x, x, [2.9, 3], "previous"), [1, 3]);
assert (interp1 ([0, 1, 1, 2], [0, 1, 5, 6], 1, "left"), 1);

dense = 0:0.25:7;
assert (ppval (splinefit (dense, cubic (dense), [0, 2, 7]), x), cubic (x), 1e-10);
assert (ppval (splinefit (dense, cubic (dense), 3, "constraints", struct ("xc", 1, "yc", 9)), 1), 9, 1e-10);

assert (spline ((1:4)', [1, 2; 4, 5; 9, 1; 2, 2], [1.5, 2]), [1.375, 4; 5.125, 5], 1e-14);

% The first piece holds no data.
x = 0:0.01:1;
assert (ppval (splinefit (x, x .^ 3, [-1, 0, 0.5, 1]), x), x .^ 3, 1e-12);
