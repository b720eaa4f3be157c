pulled = @(t, y) -1e5 * (y - cos (t)) - sin (t);
[t, y] = ode15s (pulled, [0, 2], 1);
assert (numel (t) < 100);
assert (y, cos (t), 1e-3);
assert (ode23s (@(t, y) -y, [0, 1], 1).y(end), exp (-1), 1e-3);
assert (lsode (@(x, t) -x, 1, [0, 0.5, 0.5, 1]), exp (-[0; 0.5; 0.5; 1]), 1e-7);

% The second equation is a constraint.
[t, y] = ode15i (@(t, y, slope) [slope(1) + y(1); sum(y) - 1], [0, 1], [1; 0], [-1; 1]);
assert (y, [exp(-t), 1 - exp(-t)], 1e-3);

[x, slope, t, code] = dasrt (@(x, slope, t) slope + x, @(x, t) [x - 0.5; t - 5], 1, -1, 0:0.3:1.2);
assert ([t, x, slope], [0; 0.3; 0.6; log(2)] .* [1, 0, 0] + exp (-t) .* [0, 1, -1], 1e-5);
assert (code, 4);
[~, ~, t, code] = dasrt ("xdot + x", 1, -1, [0, 1]);
assert ({t, code}, {[0; 1], 3});

% A tank that drains at t = 2, after which its level may be just below zero.
evalc ("level = lsode (@(h, t) -sqrt (h), 1, 0:3);");
assert (level, [1; 0.25; 0; 0], 1e-6);
fail ("lsode (@(x, t) 1i * x, 1, [0, 1])", "real");
