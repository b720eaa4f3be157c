% e = expm (a)
%
% The exponential of a square matrix, by scaling and squaring a Pade approximant.
function e = expm (a)
  if (nargin ~= 1)
    print_usage ();
  elseif (~isnumeric (a) || ~issquare (a))
    error ("expm: A must be a square matrix");
  elseif (isdiag (a))
    e = diag (exp (full (diag (a))));
    return;
  end
  a = full (a);
  order = rows (a);
  if (~all (isfinite (a(:))))
    e = NaN (order, class (a));
    return;
  end
  [scales, ~, balanced] = balance (a, "noperm");
  if (norm (balanced, 1) < norm (a, 1))
    e = scales .* exponential (balanced) ./ scales';
  else
    e = exponential (a);
  end
end

function e = exponential (a)
  % The largest norm at which each degree is exact to double precision (Higham, 2005).
  degrees = [3, 5, 7, 9, 13];
  reaches = [0.0149, 0.253, 0.95, 2.09, 5.37];
  extent = norm (a, 1);
  degree = degrees(min ([find(extent <= reaches, 1), 5]));
  squarings = max (0, ceil (log2 (extent / reaches(end))));
  a = a / 2^squarings;

  square = a * a;
  term = eye (rows (a));
  even = 0;
  odd = 0;
  weight = 1;
  for k = 0:2:degree
    even = even + weight * term;
    weight = weight * (degree - k) / ((2 * degree - k) * (k + 1));
    odd = odd + weight * term;
    weight = weight * (degree - k - 1) / ((2 * degree - k - 1) * (k + 2));
    if (k + 2 < degree)
      term = term * square;
    end
  end
  odd = a * odd;
  warning ("off", "Octave:nearly-singular-matrix", "local");
  e = eye (rows (a)) + 2 * ((even - odd) \ odd);
  % Squaring loses the slow rates of a stiff matrix, but a triangular one shows them on its diagonal.
  is_triangular = squarings > 0 && (istriu (a) || istril (a));
  for k = 1:squarings
    e = e * e;
    if (is_triangular)
      e(1:rows (a) + 1:end) = exp (2^k * diag (a));
    end
  end
end
