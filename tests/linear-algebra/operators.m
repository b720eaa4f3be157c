a = [4, -2, 1; 3, 6, -4; 2, 1, 8];
x = [1, 2; -1, 0.5; 3, -2];
assert (a * x, [9, 5; -15, 17; 25, -11.5]);
assert (a \ (a * x), x, 1e-14);
assert ((x' * a) / a, x', 1e-14);
assert (class (single (a) * x), "single");
assert ((a + 1i) \ ((a + 1i) * x), x, 1e-14);
assert (zeros (2, 0) * zeros (0, 3), zeros (2, 3));
assert (zeros (2, 0) \ [1; 2], zeros (0, 1));

% Small products add in order, without fused multiplications.
row = [0.1, 0.7, 1e16, -1e16, 0.3];
assert (row * row', (((0.1 * 0.1 + 0.7 * 0.7) + 1e32) + 1e32) + 0.3 * 0.3);
assert (norm ([0.1, 0.2, 0.7]), sqrt (0.1 * 0.1 + 0.2 * 0.2 + 0.7 * 0.7));
tall = reshape (sin (1:240) + 1i * cos (3:242), 20, 12);
assert (ishermitian (tall' * tall));

% Least squares, of least norm.
assert ([1, 1; 1, 2; 1, 3] \ [1; 2; 2], [2 / 3; 0.5], 1e-14);
assert ([1, 2, 2] \ 9, [1; 2; 2], 1e-14);

% Diagonal and permutation matrices keep their zeros and their kind.
swap = eye (2)(:, [2, 1]);
assert (diag ([2, 3]) * [Inf; 1], [Inf; 3]);
assert (diag ([2, 0]) \ [4; 1], [2; 0]);
assert (swap * [Inf; 1], [1; Inf]);
assert (typeinfo (swap ^ -3), "permutation matrix");
assert (typeinfo (diag ([1, 2]) * diag ([3, 4])), "diagonal matrix");

assert ([1, 1; 1, 0] ^ 10, [89, 55; 55, 34]);
assert (a ^ -2 * a * a, eye (3), 1e-14);
assert (([2, 1; 1, 3] ^ 0.5) ^ 2, [2, 1; 1, 3], 1e-14);
assert (2 ^ [1, 2; 0, 3], [2, 6; 0, 8], 1e-14);
fail ("[1, 2] * [1, 2]", "nonconformant");
fail ("[1, 2] ^ 2", "square");
fail ("int8 (a) * a", "not implemented");
