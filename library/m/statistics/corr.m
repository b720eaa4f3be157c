function r = corr (x, y)
  % r = corr (x)
  % r = corr (x, y)
  %
  % Pearson's correlation of each column of x with each column of y.

  if (nargin < 1)
    print_usage ();
  elseif (nargin < 2)
    y = x;
  end
  x = full (as_float ("corr", x));
  y = full (as_float ("corr", y));
  if (rows (x) != rows (y))
    error ("corr: X and Y must have the same number of rows");
  elseif (size_equal (x, y, []))
    r = missing_like (0, x, y);
    return;
  elseif (rows (x) == 1)
    r = missing_like (zeros (columns (x), columns (y)), x, y);
    return;
  elseif (! (ismatrix (x) && ismatrix (y)))
    error ("corr: X and Y must be matrices or vectors");
  end

  x = x - sum (x, 1) / rows (x);
  y = y - sum (y, 1) / rows (y);
  x = rescaled (x);
  y = rescaled (y);
  r = (x' * y) ./ sqrt (sumsq (x, 1).' * sumsq (y, 1));
end

function x = rescaled (x)
  % Dividing by a power of two is exact, and keeps the products from overflowing.
  [~, exponents] = log2 (max (abs (x), [], 1));
  if (! isempty (x))
    x = x ./ 2 .^ exponents;
  end
end
