% Each special matrix has the property that defines it.
for n = 3:10
  m = magic (n);
  assert (sort (m(:)), (1:n^2).');
  assert ([sum(m), sum(m.'), sum(diag (m))], repmat (n * (n^2 + 1) / 2, 1, 2 * n + 1));
end
for n = [1, 8, 12, 20, 56]
  assert (hadamard (n).' * hadamard (n), full (n * eye (n)));
end
assert (toeplitz ([1, 2], [1, 5, 6]), [1, 5, 6; 2, 1, 5]);
assert (hankel (1:3), [1, 2, 3; 2, 3, 0; 3, 0, 0]);
assert (hilb (4) * invhilb (4), full (eye (4)), 1e-11);
assert (pascal (4, -1) * pascal (4, -1).', pascal (4));
assert (vander ([2, 3], 3), [4, 2, 1; 9, 3, 1]);
assert (gallery ("invol", 3) ^ 2, full (eye (3)), 1e-12);
assert (gallery ("minij", 2), [1, 1; 1, 2]);
fail ("gallery ('nonesuch', 3)", "unknown matrix");
