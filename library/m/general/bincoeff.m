% b = bincoeff (n, k)
%
% The binomial coefficient of each pair of elements.  k is an integer; n may be any
% real number.
function b = bincoeff (n, k)
  if (nargin ~= 2)
    print_usage ();
  end
  [mismatch, n, k] = common_size (n, k);
  if (mismatch)
    error ("bincoeff: N and K must be of common size or scalars");
  elseif (iscomplex (n) || iscomplex (k))
    error ("bincoeff: N and K must not be complex");
  end
  b = zeros (size (n));
  for j = 1:numel (n)
    b(j) = coefficient (double (n(j)), double (k(j)));
  end
end

function b = coefficient (n, k)
  whole = n == fix (n);
  if (isnan (n) || k ~= fix (k) || k < 0)
    b = NaN;
  elseif (k == 0)
    b = 1;
  elseif (n < 0)
    b = (-1) ^ k * coefficient (k - n - 1, k);
  elseif (whole && k > n)
    b = 0;
  elseif (whole && n - k < k)
    b = coefficient (n, n - k);
  elseif (k <= 1000)
    % Each partial product is itself a coefficient, so integers stay exact.
    b = 1;
    for j = 1:k
      b = merge (abs (b) < 1e290, b * (n - k + j) / j, b / j * (n - k + j));
    end
  elseif (n > k - 1)
    b = exp (gammaln (n + 1) - gammaln (k + 1) - gammaln (n - k + 1));
  else
    b = exp (gammaln (n + 1) - gammaln (k + 1) + gammaln (k - n)) * sinpi (n - k + 1) / pi;
  end
end
