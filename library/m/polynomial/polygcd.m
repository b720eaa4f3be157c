function g = polygcd (a, b, tol)
  % g = polygcd (a, b)
  % g = polygcd (a, b, tol)
  %
  % The monic greatest common divisor of two polynomials, by Euclid's method.
  % Coefficients of a remainder below tol, sqrt (eps) by default, count as zero.

  if (nargin < 2)
    print_usage ();
  elseif (nargin < 3)
    tol = sqrt (eps (class (a(1) * b(1))));
  end
  a = polyreduce (a);
  b = polyreduce (b);
  while (any (b))
    b /= b(1);
    [~, remainder] = deconv (a, b);
    a = b;
    b = remainder(find (abs (remainder) > tol, 1):end);
  end
  g = merge (any (a), a / a(1), 1);
end
