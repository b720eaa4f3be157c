function check_qr (q, r, a)
  assert (q * r, a, 1e-13);
  assert (q' * q, eye (columns (q)), 1e-14);
  assert (istriu (r));
end

a = reshape (sin ((1:15) .^ 2) + 1i * cos (1:15), 5, 3);
u = (1:5)' - 2i;
v = [1; 1i; -2];
for form = {{}, {0}}
  [q, r] = qr (a, form{1}{:});
  check_qr (nthargout (1:2, @qrupdate, q, r, u, v){:}, a + u * v');
  check_qr (nthargout (1:2, @qrinsert, q, r, 2, u){:}, [a(:, 1), u, a(:, 2:3)]);
  check_qr (nthargout (1:2, @qrdelete, q, r, 1){:}, a(:, 2:3));
  check_qr (nthargout (1:2, @qrshift, q, r, 3, 1){:}, a(:, [3, 1, 2]));
end
[q, r] = qr (a);
check_qr (nthargout (1:2, @qrinsert, q, r, 2, v', "row"){:}, [a(1, :); v'; a(2:end, :)]);
check_qr (nthargout (1:2, @qrdelete, q, r, 4, "row"){:}, a([1, 2, 3, 5], :));

gram = a' * a;
r = chol (gram);
assert (cholupdate (r, v), chol (gram + v * v'), 1e-13);
assert (cholupdate (cholupdate (r, v), v, "-"), r, 1e-13);
assert (nthargout (2, @cholupdate, r, 10 * v, "-"), 1);
assert (cholinsert (choldelete (r, 2), 2, gram(:, 2)), r, 1e-13);
assert (cholshift (r, 1, 3), chol (gram([2, 3, 1], [2, 3, 1])), 1e-13);
assert (cholinv (gram) * gram, eye (3), 1e-13);

[l, w, p] = lu (a);
[l, w] = luupdate (l, w, p * u, v);
assert (l * w, p * (a + u * v.'), 1e-13);
