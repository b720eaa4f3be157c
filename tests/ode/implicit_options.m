% The second variable is twice the first, which decays.
f = @(x, slope, t) [slope(1) + x(1); x(2) - 2 * x(1)];

daspk_options ("compute consistent initial condition", 1);
fail ("daspk (f, [1; 0], [0; 0], [0, 1])", "algebraic variables");
daspk_options ("algebraic variables", [0, 1]);
assert (daspk (f, [1; 0], [0; 0], [0, 1]), [1, 0; [1, 2] / e], 1e-6);
fail ("daspk (@(x, slope, t) [slope(1); x(2)^2 + 1], [1; 1], [0; 0], [0, 1])", "no consistent");

daspk_options ("compute consistent initial condition", 2);
assert (daspk (f, [1; 0], [-3; 0], [0, 1])(2,:), [3, 6] / e, 1e-6);
daspk_options ("enforce inequality constraints", 1);
daspk_options ("inequality constraint types", [1, 0]);
fail ("daspk (f, [1; 0], [3; 0], [0, 1])", "constraints");
daspk_options ("enforce inequality constraints", 0);
daspk_options ("compute consistent initial condition", 0);

% Index two: the second variable is the slope of the first.
daspk_options ("exclude algebraic variables from error test", 1);
x = daspk (@(x, slope, t) [slope(1) - x(2); x(1) - sin(t)], [0; 1], [1; 0], [0, 2]);
assert (x(2,:), [sin(2), cos(2)], 1e-5);

dassl_options ("compute consistent initial condition", 1);
assert (dassl (f, [1; 2], [0; 0], [0, 1])(2,:), [1, 2] / e, 1e-6);
dassl_options ("enforce nonnegativity constraints", 1);
assert (all (dassl (@(x, slope, t) slope + 50 * x, 1, -50, 0:0.1:5) >= 0));
