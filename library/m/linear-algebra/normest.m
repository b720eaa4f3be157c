% [n, steps] = normest (a)
% [n, steps] = normest (a, tolerance)
%
% Estimate the 2-norm by the power method, to a relative tolerance of 1e-6 by default.
function [n, steps] = normest (a, tolerance)
  if (nargin < 1)
    print_usage ();
  elseif (~isnumeric (a) || ~ismatrix (a))
    error ("normest: A must be a numeric 2-D matrix");
  elseif (nargin < 2)
    tolerance = 1e-6;
  elseif (~isreal (tolerance) || ~isscalar (tolerance))
    error ("normest: TOL must be a real scalar");
  end
  if (~isfloat (a))
    a = double (a);
  end
  tolerance = max (tolerance, eps (class (a)));
  x = irregular_vector (columns (a));
  x = x / norm (x);
  n = 0;
  steps = 0;
  settled = false;
  while (~settled)
    previous = n;
    y = a * x;
    steps = steps + 1;
    if (~any (y))
      break;
    end
    x = ((y / norm (y))' * a)';
    n = norm (x);
    x = x / n;
    settled = ~(n - previous > tolerance * n);
  end
end
