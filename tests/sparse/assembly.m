% Small updates of a large matrix do not move its entries.
n = 2e4;
K = speye (n);
for k = 1:500
  K(k + [0 1], k + [0 1]) += [1 -1; -1 1];
  K(n, k) += k;
end
kept = K;
K(1, 1) = 0;
assert (full (kept(1:2, 1:3)), [2 -1 0; -1 3 -1]);
assert ([nnz(kept), nnz(K)], n + [1500 1499]);

assert (full (sparse ([1 1 2], [1 1 2], [2 3 0])), [5 0; 0 0]);
assert (full (sparse ([1 1], [1 1], [2 3], 1, 2, "unique")), [3 0]);
assert (nzmax (spalloc (3, 3, 7)), 7);
assert (full (speye (2) * Inf), [Inf 0; 0 Inf]);
fail ("sparse (3, 1, 1, 2, 2)", "out of bound");

A = spdiags ([1 4 7; 2 5 8; 3 6 9], -1:1, 3, 3);
assert (full (A), [4 8 0; 1 5 9; 0 2 6]);
assert (spdiags (A), [1 4 0; 2 5 8; 0 6 9]);
assert (full (spfun (@(v) v + 1, speye (2))), 2 * eye (2));
assert (nnz (sprand (10, 20, 0.25)), 50);
assert (issymmetric (sprandsym (9, 0.4)));
assert (cond (full (sprandn (6, 6, 0.5, 0.1))), 10, 1e-10);

[x, y, height, trunk] = treelayout ([0 1 1 2 2 3]);
assert ({x, y, height, trunk}, {[2 2.5 1 3 2 1], [5 4 4 3 3 3], 2, 1});
assert (gplot ([0 1; 0 0], [1 5; 2 6]), [1; 2; NaN]);
