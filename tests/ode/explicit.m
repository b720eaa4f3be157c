spring = @(t, y) [y(2); -y(1)];
[t, y] = ode45 (spring, 0:0.5:3, [0, 1], odeset ("RelTol", 1e-7, "AbsTol", 1e-9));
assert (t, (0:0.5:3)');
assert (y, [sin(t), cos(t)], 1e-6);
solution = ode23 (spring, [1, 0], [sin(1), cos(1)]);
assert (solution.y(:,end), [0; 1], 1e-3);

lands = @(t, y) deal (y(1), true, -1);
[t, ~, landing] = ode45 (@(t, y) [y(2); -10], [0, 9], [0, 15], odeset ("Events", lands));
assert ([t(end), landing], [3, 3], 1e-10);

% A solution structure holds the solver's steps, whatever times were asked for.
assert (ode45 (@(t, y) -y, [0, 1, 2], 1), ode45 (@(t, y) -y, [0, 2], 1));
[t, y] = ode45 (@(t, y) -y, [0, 1, 1, 2], single (1));
assert (t, [0; 1; 1; 2]);
assert (y, single (exp (-t)), 1e-5);
assert (class (y), "single");
