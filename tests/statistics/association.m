u = [1; 2; 4; 9];
assert (cov (u, -2 * u), var (u) * [1, -2; -2, 4], 1e-13);
assert (corr (u, [3 * u, -u]), [1, -1], 1e-15);
assert (spearman (u, exp (u)), 1, 1e-15);
assert (kendall (1:4, [1, 3, 2, 4]), 2 / 3, 1e-15);
[~, p] = corrcoef (1:4, [1, 3, 2, 4]);
assert (p(1,2), 0.2, 1e-14);
