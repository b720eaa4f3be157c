a = [0.5, -1, 0.25; 2, 0.1, -0.3; 0, 0.7, 1.5];
assert (expm ([0, -pi / 3; pi / 3, 0]), [1, -sqrt(3); sqrt(3), 1] / 2, 1e-15);
assert (expm ([2, 1e6; 0, 2]), exp (2) * [1, 1e6; 0, 1], -1e-14);
assert (expm (9 * a), expm (3 * a) ^ 3, -1e-12);
assert (logm (expm (a)), a, 1e-13);
assert (sqrtm (a) ^ 2, a, 1e-14);
assert (isreal (sqrtm (a)) && iscomplex (sqrtm ([1, 2; 3, 4])));
x = sylvester (a, [3, 1; 0, 2], ones (3, 2));
assert (a * x + x * [3, 1; 0, 2], ones (3, 2), 1e-14);

assert (norm ([3, -4], 1), 7);
assert (norm ([3e200, 4e200]), 5e200, -eps);
assert (norm ([1, 2; 3, 4], Inf), 7);
assert (norm ([3, 0; 4, 1], "columns"), [5, 1]);
assert (cond (diag ([4, 0.5])), 8);
assert (normest (a), norm (a), 1e-4);
assert (condest (a), cond (a, 1), 1e-12);
assert (cross ([1, 0, 0], [0, 1, 0]), [0, 0, 1]);
assert (cross (eye (3), circshift (eye (3), 1)), circshift (eye (3), 2));
assert (rref ([2, 4, 2; 1, 2, 3]), [1, 2, 0; 0, 0, 1]);
assert (tensorprod (a, a, 2, 1), a * a, 1e-15);

b = [2, 0, 1; -1, 3, 0; 1, 1, 1; 0, 2, 5];
[u, v, x, c, s] = gsvd (a, b);
assert ({u * c * x', v * s * x', c' * c + s' * s}, {a, b, full(eye (3))}, 1e-13);
[aa, bb, q, z] = qz (a, b(1:3, :), "real");
[aa, bb, q, z] = ordqz (aa, bb, q, z, "udo");
assert ({q' * aa * z', q' * bb * z'}, {a, b(1:3, :)}, 1e-13);
assert (issorted (abs (ordeig (aa, bb)) < 1));

assert (orth ([1, 0; 0, 2]), [0, -1; -1, 0]);

% A decay chain whose rates are 15 orders of magnitude apart.
chain = expm ([-0.1, 0, 0; 0.1, -1e14, 0; 0, 1e14, 0]);
assert (chain(:, 1), [exp(-0.1); 1e-15 * exp(-0.1); 1 - exp(-0.1)], -1e-12);
