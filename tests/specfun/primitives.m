assert (gamma ([5, 0.5, 0, -0]), [24, sqrt(pi), Inf, -Inf], -eps);
assert (gammaln (-0.5), log (gamma (-0.5)), 1e-15);
assert (class (erf (single (1))), "single");
assert (erf (sparse ([0, 1])), sparse ([0, erf(1)]));
x = [-0.999999, -0.7, -1e-9, 0, 0.3, 0.5, 0.51, 0.99];
assert (erf (erfinv (x)), x, -4 * eps);
x = [1e-300, 1e-20, 2e-4, 0.1, 0.7, 1.9];
assert (erfc (erfcinv (x)), x, -1e-12);
assert (erfi (0.3 + 1i), -1i * erf (0.3i - 1), 1e-15);
assert (erfcx (2), exp (4) * erfc (2), 1e-15);

assert (psi ([1, 0.5]), -0.57721566490153286 - [0, 2 * log(2)], 1e-15);
assert (psi (-1.25 + 2i) + 1 / (-1.25 + 2i), psi (-0.25 + 2i), 1e-14);
assert ([psi(1, 1), psi(3, 0.5)], [pi^2 / 6, pi^4], -1e-14);

z = [0.3; 2; 25 + 1i];
assert (besselj (0.5, z), sqrt (2 ./ (pi * z)) .* sin (z), 1e-14);
assert (besselk (-0.5, z, true), sqrt (pi ./ (2 * z)), 1e-14);
assert (besselh (1, 1, z), besselj (1, z) + 1i * bessely (1, z), 1e-14);
assert (size (besseli (0:3, z)), [3, 4]);
assert (airy (0, -1:1) .* airy (3, -1:1) - airy (1, -1:1) .* airy (2, -1:1), [1, 1, 1] / pi, 1e-14);
[sn, cn, dn] = ellipj (z, 0.3);
assert ([sn .^ 2 + cn .^ 2, dn .^ 2 + 0.3 * sn .^ 2], ones (3, 2), 1e-13);
assert (ellipj (0.7, [0, 1]), [sin(0.7), tanh(0.7)], 1e-15);
assert (besselh (0.5, 2, 1e12), 1i * sqrt (2 / (pi * 1e12)) * exp (-1e12i), 1e-20);
