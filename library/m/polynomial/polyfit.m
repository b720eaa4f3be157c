function [p, s, mu] = polyfit (x, y, n)
  % p = polyfit (x, y, n)
  % [p, s, mu] = polyfit (x, y, n)
  %
  % The least-squares polynomial of degree n, or with the terms that a logical n
  % selects. s describes the fit, for polyval. If mu is asked for, p is a
  % polynomial in (x - mu(1)) / mu(2), where mu holds x's mean and deviation.

  if (nargin != 3)
    print_usage ();
  elseif (! (size_equal (x, y) || (isvector (x) && isvector (y) && numel (x) == numel (y))))
    error ("polyfit: X and Y must have the same number of points");
  elseif (islogical (n))
    used = n(:).';
  elseif (isscalar (n) && n >= 0 && n == fix (n) && n < Inf)
    used = true (1, n + 1);
  else
    error ("polyfit: N must be a non-negative integer");
  end
  x = x(:);
  if (nargout > 2)
    mu = [mean(x), std(x)];
    x = (x - mu(1)) / mu(2);
  end
  surplus = nnz (used) - numel (x);
  if (surplus > 0)
    warning ("polyfit: degree of polynomial N is >= number of data points; solution is not unique");
    used(find (used, surplus)) = false;
  end

  basis = ones (numel (x), numel (used), class (x));
  for k = numel (used) - 1:-1:1
    basis(:,k) = basis(:,k+1) .* x;
  end
  basis(:,! used) = 0;
  [q, r] = qr (basis(:,used), 0);
  coefficients = r \ (q' * y(:));
  p = zeros (1, numel (used), class (coefficients));
  p(used) = coefficients;

  if (nargout > 1)
    fitted = basis * p.';
    s.yf = reshape (fitted, size (y));
    s.X = basis;
    s.R = zeros (rows (r), numel (used), class (r));
    s.C = s.R;
    [inverse, ~] = inv (r);
    s.R(:,used) = r;
    s.C(:,used) = inverse * inverse';
    s.df = numel (x) - nnz (used);
    s.normr = norm (fitted - y(:));
  end
end
