p = poly ([4, -1, 2]);
assert (p, [1, -5, 2, 8]);
assert (sort (roots (p)), [-1; 2; 4], 1e-13);
assert (polyval (p, [0, 1; 2, 3]), [8, 6; 0, -4]);
assert (polyder (polyint (p)), p, 1e-15);
[quotient, remainder] = deconv (conv (p, [2, 1]) + [0, 0, 0, 0, 3], [2, 1]);
assert ({quotient, remainder}, {p, [0, 0, 0, 0, 3]});
assert (polyfit (0:6, polyval (p, 0:6), 3), p, 1e-11);

[r, poles, k, powers] = residue ([1, 0, 0, 7], poly ([3, 3, -1]));
assert (sum (r ./ (5 - poles) .^ powers) + k, 132 / 24, 1e-9);
