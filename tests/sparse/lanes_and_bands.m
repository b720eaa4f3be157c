% Ways round the zeros of a sparse matrix give what the full matrix gives.
rand ("state", 2);
for density = [0, 0.1, 0.5, 1]
  F = (rand (23, 17) - 0.5) .* (rand (23, 17) < density);
  S = sparse (F);
  assert (sort (S), sparse (sort (F)));
  assert (sort (S, 2, "descend"), sparse (sort (F, 2, "descend")));
  assert (sort (S != 0), sparse (sort (F != 0)));
  for rows = {1, 23, 4:9, 1:23, 5:4}
    assert (S(rows{1}, :), sparse (F(rows{1}, :)));
    assert (S(rows{1}, [3, 1, 3]), sparse (F(rows{1}, [3, 1, 3])));
  end
  x = rand (23, 2);
  transposed = S';
  assert (S' * x, transposed * x);
  assert (S' * S, transposed * S);
  mask = rand (23, 17) < 0.6;
  for value = {-2, 0, mod(1:nnz (mask), 3)}
    [A, B] = deal (S, F);
    A(mask) = value{1};
    B(mask) = value{1};
    assert (A, sparse (B));
  end
end
assert (sort (sparse ([NaN; 0; -1; 0; 2])), sparse ([-1; 0; 0; 2; NaN]));
assert (find (sort (-speye (2e5))), (1:2e5:4e10)');
