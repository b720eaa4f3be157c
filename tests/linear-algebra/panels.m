% Matrices that are large enough to be reduced in panels, and on several threads.
randn ("state", 1);
for n = [23, 24, 25, 49, 130, 270]
  for a = {randn(n), complex(randn (n), randn (n))}
    a = a{1};
    h = a + a';
    [v, d] = eig (h);
    assert (norm (h * v - v * d, 1) < 1e-12 * n && norm (v' * v - eye (n), 1) < 1e-12 * n);
    assert (svd (h), sort (abs (diag (d)), "descend"), 1e-12 * n);
    if (n < 200)
      [v, d, w] = eig (a);
      assert (norm (a * v - v * d, 1) + norm (w' * a - d * w', 1) < 1e-11 * n);
      b = eye (n) + h / (10 * n);
      assert (sort (abs (eig (a, b))), sort (abs (eig (b \ a))), 1e-9);
    end
  end
end

e = ones (30, 1);
t = spdiags ([-e, 2 * e, -e], -1:1, 30, 30);
a = [kron(t, speye (30)) + kron(speye (30), t); speye(900)];
b = randn (1800, 2);
assert (norm (a' * (a * (a \ b) - b), 1) < 1e-9);
a(:, 450) = a(:, 451);
assert (norm (a' * (a * (a \ b) - b), 1) < 1e-9);

% Eigenvalues alone take another iteration than those with vectors.
for scale = [1, 1e-119, 1e119]
  for order = [3, 21, 70, 131]
    graded = diag (10 .^ -linspace (0, 60, order));
    wave = cos ((1:order)' * (1:order));
    chain = toeplitz ([0, 1, zeros(1, order - 2)]);
    twisted = wave + 1i * (triu (wave, 1) - tril (wave, -1));
    for matrix = {wave, graded * wave * graded, chain, chain + diag(abs ((1:order) - order / 2)), twisted}
      a = scale * (matrix{1} + matrix{1}') / 2;
      [vectors, values] = eig (a);
      assert (norm (a * vectors - vectors * values, 1) < 1e-12 * norm (a, 1));
      assert (eig (a), diag (values), 1e-13 * norm (a, 1));
    end
  end
end
