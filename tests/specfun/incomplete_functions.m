assert (gammainc ([0.3, 6], 0.5), erf (sqrt ([0.3, 6])), 1e-15);
assert (gammainc (50, 3, "upper"), exp (-50) * 1301, -1e-14);
assert (gammainc (gammaincinv ([1e-20, 0.4], 7.5), 7.5), [1e-20, 0.4], -1e-13);
assert (betainc (0.25, 0.5, 0.5), 1 / 3, 1e-15);
assert (betainc (0.5, 400, 400), 0.5, 1e-13);
assert (betaincinv (1 / 3, 0.5, 0.5), 0.25, 1e-14);
assert (expint (4i), -cosint (4) + 1i * (sinint (4) - pi / 2), 1e-15);

% Legendre's relation between the complete elliptic integrals.
[k, e] = ellipke ([0.3, 0.7]);
assert (e(1) * k(2) + e(2) * k(1) - k(1) * k(2), pi / 2, 1e-14);

% An element's value does not depend on the others in its array.
z = [0.3, -0.3, 5, -5, 70, -70, 3i, -3i, 4 + 4i, -4 - 4i, -30 + 0.1i, Inf, -Inf, NaN];
for f = {@expint, @sinint, @cosint}
  assert (f{1} (z), arrayfun (f{1}, z), -4 * eps);
end
assert (sinint ([5, -70]), [1.549931244944674, -1.561594849178006], 1e-14);
