% The sparse matrix that holds f (values) where S holds its nonzero values.
function R = with_pattern (S, f)
  [i, j, values] = find (S);
  R = sparse (i, j, feval (f, values), rows (S), size (S, 2));
end
