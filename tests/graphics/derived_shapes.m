% Petals, arrows, curtains and standard surfaces have the right geometry.
[theta, rho] = rose ([0.1, 0.2, 2, 4], 4);
assert ([theta(1:8), rho(1:8)], [0, 0, pi / 2, 0, 0, pi / 2, pi, 0; 0, 2, 2, 0, 0, 1, 1, 0].', 1e-15);
[x, y, z] = ellipsoid (1, 2, 3, 1, 2, 3, 6);
assert ((x - 1) .^ 2 + (y / 2 - 1) .^ 2 + (z / 3 - 1) .^ 2, ones (7), 1e-14);
assert (sombrero (3)(2, :), [sin(8) / 8, 1, sin(8) / 8], 1e-15);
assert (smooth3 (reshape (1:27, 3, 3, 3))(:, 1, 1), [16; 18; 20] / 3, 1e-14);
assert (brighten ([0.25, 0, 1], 0.5), [0.5, 0, 1]);
assert (ind2gray ([1, 2], [1, 0, 0; 0, 0.5, 1]), [0.2989, 0.4075], 1e-4);
assert (nthargout (1:3, @colstyle, "r--o"), {"--", "r", "o"});

figure ("visible", "off");
assert (get (compass (3, 4), "ydata")(1:2), [0, 4], 1e-14);
assert (get (feather ([1, 2], [1, 1])(2), "xdata")(1:2), [2, 4]);
h = meshz (magic (3));
assert (get (h, "zdata")(:, 2), [1; 1; 8; 3; 4; 1; 1]);
hidden off;
assert (get (h, "facecolor"), "none");
