% Formulas and handles are sampled, titled and kept clear of their poles.
figure ("visible", "off");
titled = @() get (get (gca (), "title"), "string");

h = ezplot ("x^2 + 3*x", [0, 2], 3);
assert (get (h, {"xdata", "ydata"}), {[0, 1, 2], [0, 4, 10]});
assert (titled (), "x^2 + 3 x");
assert (get (ezplot ("2", 3), "ydata"), [2, 2, 2]);
assert (get (ezplot ("sqrt", [-1, 1], 3), "ydata"), [NaN, 0, 1]);
h = ezplot (@tan);
assert (ylim ()(2) < 20 && nnz (isnan (get (h, "ydata"))) == 4);
h = ezplot (@(x, y) x .^ 2 + y .^ 2 - 4);
assert (abs (hypot (get (h, "xdata"), get (h, "ydata")) - 2) < 0.01);
ezplot ("cos(t)", "sin(t)");
assert (titled (), "x = cos(t), y = sin(t)");
assert (get (ezplot3 ("t", "2*t", "1", [0, 1], 2), {"ydata", "zdata"}), {[0, 2], [1, 1]});
assert (get (ezpolar ("2", [0, pi], 2), "xdata"), [2, -2]);

assert (get (ezsurf ("u*v^2", [1, 2, 2, 3], 2), "zdata"), [4, 8; 9, 18]);
assert (get (get (gca (), "ylabel"), "string"), "v");
assert (get (ezmesh ("s", "s+t", "s*t", [0, 1], 2), "ydata"), [0, 1; 1, 2]);
assert (numel (ezsurfc (@(x, y) x .* y, 5)), 2);
assert (get (ezcontourf ("x*y", 5), "fill"), "on");
fail ("ezsurf ('y^2')", "2 arguments");

h = nthargout (2, @fplot, "[t, t^2]", [0, 2]);
assert (h(end, :), [2, 4]);
fplot (@sin, [0, 1]);
assert (get (legend (), "string"), {"sin"});
