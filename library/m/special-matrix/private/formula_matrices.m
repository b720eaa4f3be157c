% makers = formula_matrices ()
%
% The dense gallery matrices that a formula defines: a struct of functions, by name.
function makers = formula_matrices ()
  makers = struct ("cauchy", @cauchy, "chebspec", @chebspec, "chebvand", @chebvand, "chow", @chow,
                   "circul", @circul, "clement", @clement, "compar", @compar, "condex", @condex,
                   "dramadah", @dramadah, "forsythe", @forsythe, "frank", @frank,
                   "gearmat", @gearmat, "grcar", @grcar, "hanowa", @hanowa, "house", @house,
                   "invhess", @invhess, "invol", @invol, "ipjfact", @ipjfact,
                   "jordbloc", @jordbloc, "kahan", @kahan, "kms", @kms, "krylov", @krylov_matrix,
                   "lauchli", @lauchli, "moler", @moler, "orthog", @orthog, "pei", @pei,
                   "prolate", @prolate, "smoke", @smoke, "triw", @triw, "wilk", @wilk);
  makers.fiedler = @(c) abs (points (c) - points (c).');
  makers.gcdmat = by_element (@(i, j) gcd (i, j));
  makers.lehmer = by_element (@(i, j) min (i, j) ./ max (i, j));
  makers.lesp = by_element (@(i, j) (j == i + 1) .* j - (j == i) .* (2 * i + 3) ...
                                    + (j == i - 1) ./ i);
  makers.lotkin = by_element (@(i, j) 1 ./ (1 + (i > 1) .* (i + j - 2)));
  makers.minij = by_element (@(i, j) min (i, j));
  makers.parter = by_element (@(i, j) 1 ./ (i - j + 0.5));
  makers.redheff = by_element (@(i, j) j == 1 | mod (j, i) == 0);
  makers.riemann = by_element (@(i, j) (mod (j + 1, i + 1) == 0) .* (i + 1) - 1);
  makers.ris = by_element (@(i, j) 0.5 ./ (rows (i) - i - j + 1.5));
end

function maker = by_element (formula)
  maker = @(n) formula (nthargout (1:2, @indices, n){:});
end

% The row and column number of each element of a matrix of order n, or of size n.
function [i, j] = indices (n)
  [i, j] = ndgrid (1:n(1), 1:n(end));
end

% A vector as a row; a scalar n stands for 1:n.
function x = points (x)
  if (isscalar (x))
    x = 1:x;
  end
  x = x(:).';
end

function variant (k, allowed)
  if (~isscalar (k) || ~any (k == allowed))
    error ("gallery: the variant must be one of %s", mat2str (allowed));
  end
end

function a = cauchy (x, y = x)
  a = 1 ./ (points (x).' + points (y));
end

function a = chebspec (n, k = 0)
  variant (k, 0:1);
  degree = n - 1 + k;
  x = cos (pi * (0:degree).' / max (degree, 1));
  weights = (-1) .^ (0:degree).' .* (1 + (abs (x) == 1));
  a = weights ./ weights.' ./ (x - x.' + eye (degree + 1));
  a -= diag (sum (a, 2));
  a = a(k+1:end, k+1:end);
end

function a = chebvand (m, p)
  if (nargin < 2)
    p = m;
  end
  if (isscalar (p))
    p = linspace (0, 1, p);
  end
  a = ones (merge (nargin < 2, numel (p), m), numel (p));
  for k = 2:rows (a)
    a(k, :) = min (k - 1, 2) * p(:).' .* a(k - 1, :) - (k > 2) * a(max (k - 2, 1), :);
  end
end

function a = chow (n, alpha = 1, delta = 0)
  [i, j] = indices (n);
  a = tril (alpha .^ (i - j + 1), 1) + delta * (i == j);
end

function a = circul (v)
  v = points (v);
  [i, j] = indices (numel (v));
  a = v(mod (j - i, numel (v)) + 1);
end

function a = clement (n, k = 0)
  variant (k, 0:1);
  a = diag (1:n-1, 1) + diag (n-1:-1:1, -1);
  if (k == 1)
    a = sqrt (a .* a.');
  end
end

function c = compar (a, k = 0)
  variant (k, 0:1);
  [i, j] = indices (size (a));
  off_diagonal = abs (a);
  if (k == 1)
    off_diagonal = max (abs (a), [], 2) .* (i <= j | ~istriu (a)) .* (i >= j | ~istril (a));
  end
  c = merge (i == j, abs (a), -off_diagonal);
end

function a = condex (n, k = 4, theta = 100)
  variant (k, 1:4);
  a = full (eye (n));
  switch (k)
    case 1
      a(1:4, 1:4) = [1, -1, -2 * theta, 0; 0, 1, theta, -theta; 0, 1, 1 + theta, -1 - theta;
                     0, 0, 0, theta];
    case 2
      a(1:2, 1:3) = [1, 1 - 2 / theta ^ 2, -2; 0, 1 / theta, -1 / theta];
    case 3
      a = triw (n).';
      a(n, n) = -1;
    case 4
      kept = [ones(n, 1), a(:, 1), ((-1) .^ (0:n-1) .* (1 + (0:n-1) / (n - 1))).'];
      a += theta * (a - kept * pinv (kept));
  end
end

function a = dramadah (n, k = 1)
  variant (k, 1:3);
  [i, j] = indices (n);
  offset = j - i;
  switch (k)
    case 1
      a = offset == 1 | offset == 3 | (offset <= 0 & mod (offset, 4) < 2);
    case 2
      a = offset == 0 | (offset > 0 & mod (offset, 2) == 1);
    case 3
      a = offset == 1 | (offset <= 0 & mod (offset, 2) == 0);
  end
  a = double (a);
end

function a = forsythe (n, alpha = sqrt (eps), lambda = 0)
  a = jordbloc (n, lambda);
  a(n, 1) = alpha;
end

function a = frank (n, k = 0)
  variant (k, 0:1);
  [i, j] = indices (n);
  a = triu (merge (k == 1, min (i, j), n + 1 - max (i, j)), -1);
end

function a = gearmat (n, first = n, last = -n)
  [i, j] = indices (n);
  a = double (abs (i - j) == 1);
  a(1, abs (first)) = sign (first);
  a(n, n + 1 - abs (last)) = sign (last);
end

function a = grcar (n, k = 3)
  [i, j] = indices (n);
  a = (j >= i & j <= i + k) - (j == i - 1);
end

function a = hanowa (n, d = -1)
  if (mod (n, 2) ~= 0)
    error ("gallery: N must be even for the hanowa matrix");
  end
  a = d * eye (n) + kron ([0, -1; 1, 0], diag (1:n/2));
end

function [v, beta] = house (x)
  v = x;
  beta = 1;
  if (any (x))
    signed_norm = norm (x) * (sign (x(1)) + (x(1) == 0));
    v(1) += signed_norm;
    beta = 1 / real (signed_norm' * v(1));
  end
end

function a = invhess (x, y = -points (x))
  x = points (x);
  [i, j] = indices (numel (x));
  y(end+1) = 0;
  a = merge (i >= j, x(j), y(i));
end

function a = invol (n)
  i = (1:n).';
  scales = (-1) .^ i .* i .* bincoeff (n + i - 1, i - 1) .* bincoeff (n, i);
  scales(1) = 1;
  a = scales .* hilb (n);
  a(:, 1) *= -n;
end

function [a, determinant] = ipjfact (n, k = 0)
  variant (k, 0:1);
  [i, j] = indices (n);
  a = factorial (i + j) .^ (1 - 2 * k);
  if (k == 0)
    determinant = prod (factorial (0:n-1) .* factorial (2:n+1));
  else
    determinant = (-1) ^ (n * (n - 1) / 2) * prod (factorial (0:n-1) ./ factorial (n+1:2*n));
  end
end

function a = jordbloc (n, lambda = 1)
  [i, j] = indices (n);
  a = lambda * (i == j) + (j == i + 1);
end

function a = kahan (n, theta = 1.2, perturbation = 25)
  [i, j] = indices (n);
  a = sin (theta) .^ (i - 1) .* triw (n, -cos (theta));
  a += perturbation * eps * (n(end) + 1 - i) .* (i == j);
end

function a = kms (n, rho = 0.5)
  a = toeplitz (rho .^ (0:n-1));
end

function b = krylov_matrix (a, x = ones (rows (a), 1), count = rows (a))
  if (isscalar (a) && nargin == 1)
    b = krylov_matrix (randn (a));
    return;
  end
  b = repmat (x(:), 1, count);
  for k = 2:count
    b(:, k) = a * b(:, k - 1);
  end
end

function a = lauchli (n, mu = sqrt (eps))
  a = [ones(1, n); mu * eye(n)];
end

function a = moler (n, alpha = -1)
  a = triw (n, alpha)' * triw (n, alpha);
end

function q = orthog (n, k = 1)
  variant (k, [-2, -1, 1:5]);
  [i, j] = indices (n);
  turns = 2 * pi * (i - 1) .* (j - 1) / n;
  switch (k)
    case 1
      q = sqrt (2 / (n + 1)) * sin (i .* j * pi / (n + 1));
    case 2
      q = 2 / sqrt (2 * n + 1) * sin (2 * i .* j * pi / (2 * n + 1));
    case 3
      q = exp (1i * turns) / sqrt (n);
    case 4
      q = (j < i | i == 1) - (i - 1) .* (i == j);
      q ./= sqrt (sumsq (q, 2));
    case 5
      q = (sin (turns) + cos (turns)) / sqrt (n);
    case -1
      q = cos ((i - 1) .* (j - 1) * pi / (n - 1));
    case -2
      q = cos ((i - 1) .* (j - 0.5) * pi / n);
  end
end

function a = pei (n, alpha = 1)
  a = alpha * eye (n) + ones (n);
end

function a = prolate (n, w = 0.25)
  a = toeplitz ([2 * w, sin(2 * pi * w * (1:n-1)) ./ (pi * (1:n-1))]);
end

function a = smoke (n, k = 0)
  variant (k, 0:1);
  a = jordbloc (n, 0) + diag (exp (2i * pi * mod (1:n, n) / n));
  a(n, 1) += k == 0;
end

function a = triw (n, alpha = -1, k = n(end) - 1)
  [i, j] = indices (n);
  a = (i == j) + alpha * (j > i & j <= i + k);
end

function [a, b] = wilk (n)
  variant (n, [3, 4, 5, 21]);
  b = [];
  switch (n)
    case 3
      a = [1e-10, 0.9, -0.4; 0, 0.9, -0.4; 0, 0, 1e-10];
      b = [0; 0; 1];
    case 4
      a = [9.143e-5, 0, 0, 0; 0.8762, 7.156e-5, 0, 0; 0.7943, 0.8143, 9.504e-5, 0;
           0.8017, 0.6123, 0.7165, 7.123e-5];
      b = [0.6524; 0.3127; 0.4186; 0.7853];
    case 5
      a = 1.8144 * hilb (6)(1:5, 2:6);
    case 21
      a = wilkinson (21);
  end
end
