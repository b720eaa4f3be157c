% Programs print these factors, so their order and signs are those of LAPACK.
function show (varargin)
  for factor = varargin
    entries = round (full (factor{1}(:).') * 1e4) / 1e4 + 0;
    printf ("%g ", real (entries) + 0, imag (entries(1:end * iscomplex (entries))) + 0);
    printf ("\n");
  end
end

a = [4, -2, 1, 5; 3, 6, -4, 0.5; 2, 1, 8, -3; -7, 2, 2, 1];
for m = {a, a(1:3, :), a(:, 1:3), a(1:2, :), a(:, 1:2), a + 1i * a(:, [2, 3, 4, 1])'}
  [u, s, v] = svd (m{1});
  [q, r] = qr (m{1});
  show (u, diag (s), v, q, r);
end
for m = {a, a + a', a' * a, triu(a), [1, 2; 3, 4], [2, 1; 1, 3], a + 1i * a.'}
  [v, d] = eig (m{1});
  show (v, diag (d));
end
[p, h] = hess (a);
[u, t] = schur (a);
[l, w, order] = lu (a, "vector");
show (p, h, u, t, l, w, order, chol (a' * a), eig (a + a', a' * a));
