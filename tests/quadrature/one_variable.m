assert (quadgk (@(x) exp (-x .^ 2), -Inf, Inf), sqrt (pi), 1e-12);
assert (integral (@(x) log (x) ./ sqrt (x), 0, 1), -4, 1e-5);
assert (quadgk (@(z) 1 ./ z, 1, 1, "Waypoints", [1i, -1, -1i]), 2i * pi, 1e-12);
assert (integral (@(x) [x, x ^ 2], 3, 0, "ArrayValued", true), [-4.5, -9], 1e-13);
assert (quadcc (@(x) abs (x - 0.25), 0, 1, [], 0.25), 5 / 16, 1e-14);
assert (quad (@(x) x ^ 4, 0, 1), 0.2, 1e-14);
assert (trapz ([0, 1, 3], [0, 2, 2]), 5);
assert (cumtrapz ([1, 1; 3, 5; 3, 1]), [0, 0; 2, 3; 5, 6]);

% Strong singularities away from zero, where rounding hides part of the area.
[q, code] = quad (@(x) (1 - x) ^ -0.8, 0, 1);
assert ([q, code], [5, 0], 1e-8);
assert (quad (@(x) abs (x - 2) ^ -0.75, 3, 1, [1e-10, 1e-10], 2), -8, 1e-8);
[~, code] = quad (@(x) (1 - x) ^ -2, 0, 1);
assert (code != 0);
assert (integral (@(x) (x .* (1 - x)) .^ (-2 / 3), 0, 1), beta (1 / 3, 1 / 3), 1e-7);
assert (quadcc (@(x) (x - 1) .^ -0.8 .* exp (1 - x), 1, Inf), gamma (0.2), 1e-7);
