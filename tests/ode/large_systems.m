% The heat equation, whose slowest mode decays at a known rate.
n = 300;
A = spdiags (ones (n, 1) * [1, -2, 1], -1:1, n, n) * 1000;
mode = sin (pi * (1:n)' / (n + 1));
expected = mode' * exp (-4000 * sin (pi / (2 * n + 2)) ^ 2);

function slope = counted (A, y)
  global calls;
  calls += 1;
  slope = A * y;
end

global calls;
assert (lsode (@(y, t) A * y, mode, [0, 1])(2,:), expected, 1e-6);
[~, y] = ode15s (@(t, y) A * y, [0, 0.5, 1], mode, odeset ("JPattern", A, "RelTol", 1e-7));
assert (y(3,:), expected, 1e-5);

% A band takes far fewer values of the function than there are unknowns.
lsode_options ("jacobian type", "banded");
lsode_options ("lower jacobian subdiagonals", 1);
lsode_options ("upper jacobian subdiagonals", 1);
calls = 0;
assert (lsode (@(y, t) counted (A, y), mode, [0, 1])(2,:), expected, 1e-6);
assert (calls < n);
with_rubbish = full (A) + 1e9 * triu (ones (n), 2);
assert (lsode ({@(y, t) A * y, @(y, t) with_rubbish}, mode, [0, 1])(2,:), expected, 1e-6);

lsode_options ("jacobian type", "diagonal");
calls = 0;
assert (lsode (@(y, t) counted (-speye (n), y), mode, [0, 1])(2,:), mode' / e, 1e-6);
assert (calls < n);
fail ('lsode_options ("jacobian type", "round")', "jacobian type");
