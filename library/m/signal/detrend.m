function y = detrend (x, order)
  % y = detrend (x)
  % y = detrend (x, order)
  %
  % Subtract the best polynomial from a vector or from each column. order is 1 by
  % default, and may be "constant" or "linear".

  if (nargin < 1)
    print_usage ();
  elseif (! (isnumeric (x) && ismatrix (x)))
    error ("detrend: X must be a numeric vector or matrix");
  elseif (nargin < 2 || strcmpi (order, "linear"))
    order = 1;
  elseif (strcmpi (order, "constant"))
    order = 0;
  elseif (! (isnumeric (order) && isscalar (order) && order >= 0 && order == fix (order)))
    error ('detrend: ORDER must be "constant", "linear" or a non-negative integer');
  end
  y = merge (isrow (x), x.', x);
  basis = linspace (-1, 1, rows (y))' .^ (0:order);
  y = reshape (y - basis * (basis \ y), size (x));
end
