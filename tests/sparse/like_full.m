% Random operations give what they give on full matrices.
rand ("state", 3);
pick = @(extent) {":", randi(extent), 2:extent, extent:-2:1, randi(extent, 1, 5)}{randi(5)};
for extent = [6 6 6 6 6 6 6 6 70 70]
  A = randi (3, extent) .* (rand (extent) < 0.3);
  B = (randi (3, extent) + 1i * (extent == 6)) .* (rand (extent) < 0.3);
  [S, T, i, j] = deal (sparse (A), sparse (B), pick (extent), pick (extent));
  results = {S(i, j), S(i), S(S > 1), S + T, S .* T, S * T, S', [S; T], [S, B], S == T, !S, 2 * S};
  wanted = {A(i, j), A(i), A(A > 1), A + B, A .* B, A * B, A', [A; B], [A, B], A == B, !A, 2 * A};
  assert (all (cellfun (@issparse, results)));
  assert (isequal (results, wanted));
  assert (isequal ({S * B, A * T, S - B}, {A * B, A * B, A - B}));

  S(i, j) = T(i, j);  A(i, j) = B(i, j);
  S(j) = 0;  A(j) = 0;
  S(A == 2) = 5;  A(A == 2) = 5;
  S(end + 1, end + 2) = 7;  A(end + 1, end + 2) = 7;
  S(:, 2) = [];  A(:, 2) = [];
  assert (isequal (S, A) && nnz (S) == nnz (A) && isreal (S) == isreal (A));
end
