second = spdiags (ones (7, 1) * [-1, 2, -1], -1:1, 7, 7);
laplace = kron (second, speye (7)) + kron (speye (7), second);
drift = laplace + 0.5i * triu (laplace, 1);
x = cos (1:49)';
for a = {laplace, drift, tril(drift), drift([2:49, 1], :), [drift; laplace], triu(tril (drift, 1), -1)}
  assert (a{1} \ (a{1} * x), x, 1e-12);
end
assert (drift(1:9, :) \ x(1:9), pinv (full (drift(1:9, :))) * x(1:9), 1e-12);
assert (issparse (second \ speye (7)) && ~issparse (second \ ones (7, 1)));
assert (inv (second), sparse (inv (full (second))), 1e-13);
assert (det (second), 8, 1e-12);
assert (second ^ 3, second * second * second);

[l, u, p, q, r] = lu (drift);
assert (norm (p * (r \ drift) * q - l * u, 1) < 1e-14);
[r, failure, q] = chol (laplace);
assert (~failure && norm (r' * r - q' * laplace * q, 1) < 1e-13 && nnz (r) < nnz (chol (laplace)));
[q, r] = qr (drift(:, 1:20));
assert (norm (q * r - drift(:, 1:20), 1) < 1e-13);
assert (sum (symbfact (laplace)), nnz (chol (laplace)));
assert (etree (second), [2:7, 0]);
assert (sprank (sparse ([1, 1, 1; 1, 0, 0; 1, 0, 0])), 2);
for ordering = {@amd, @colamd, @symamd, @symrcm, @dmperm}
  assert (sort (ordering{1} (laplace)), 1:49);
end

[l, u] = ilu (drift, struct ("milu", "row"));
assert (nnz (l) + nnz (u), nnz (drift) + 49);
assert (l * u * ones (49, 1), drift * ones (49, 1), 1e-13);
l = ichol (laplace, struct ("type", "ict", "droptol", 0.05, "michol", "on"));
assert (l * l' * ones (49, 1), laplace * ones (49, 1), 1e-13);

% An entry is dropped by the norm of its column from the diagonal down, here 5.3.
chain = sparse ([9, 3, 0; 3, 5, 0.3; 0, 0.3, 4]);
assert (nnz (ichol (chain, struct ("type", "ict", "droptol", 0.29 / 5.3))), 5);
assert (nnz (ichol (chain, struct ("type", "ict", "droptol", 0.31 / 5.3))), 4);

% Crout's method measures an entry of U against its row, and one of L against its column.
chain = sparse ([9, 3, 0, 0; 2, 5, 0.3, 1.5; 0, 0.2, 40, 1; 0, 2.5, 1.1, 7]);
is_kept = @(i, j, droptol) full (ilu (chain, struct ("type", "crout", "droptol", droptol))(i, j) ~= 0);
assert ([is_kept(2, 3, 0.053), is_kept(2, 3, 0.054), is_kept(3, 2, 0.031), is_kept(3, 2, 0.032)], logical ([1, 0, 1, 0]));
