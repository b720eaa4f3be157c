function p = poly (x)
  % p = poly (roots)
  % p = poly (A)
  %
  % The monic polynomial with the given roots, or the characteristic polynomial
  % of a square matrix.

  if (nargin < 1)
    print_usage ();
  elseif (! isnumeric (x))
    error ("poly: the argument must be numeric");
  elseif (isempty (x) || isvector (x))
    x = x(:);
  elseif (issquare (x))
    x = eig (x);
  else
    error ("poly: the argument must be a vector or a square matrix");
  end

  p = [1, zeros(1, numel (x))];
  for k = 1:numel (x)
    p(2:k+1) -= x(k) * p(1:k);
  end
  if (iscomplex (p) && isequal (sort (x(imag (x) > 0)), sort (conj (x(imag (x) < 0)))))
    p = real (p);
  end
end
