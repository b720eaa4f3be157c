% Products with complex factors equal those of their parts, which are whole here and so exact.
[a, b] = deal (mod (magic (70), 9), mod (magic (70)', 7));
z = complex (a, b);
assert (a * z(:, 1:2), complex (a * a(:, 1:2), a * b(:, 1:2)));
assert (z * z, complex (a * a - b * b, a * b + b * a));
assert (z' * z, complex (a' * a + b' * b, a' * b - b' * a));
assert (single (z) * single (z)', single (complex (a * a' + b * b', b * a' - a * b')));
assert (isreal (zeros (70) * z(:, 1)));

% Many right-hand sides are shared between the cores.
e = ones (3000, 1);
for s = {spdiags([-e, -e, 5 * e, -e, -e], [-50, -1, 0, 1, 50], 3000, 3000), ...
         spdiags([-e, 5 * e, -2 * e], [-50, 0, 1], 3000, 3000)}
  x = sin ((1:3000)' * (1:33));
  assert (s{1} \ (s{1} * x), x, 1e-13);
end
