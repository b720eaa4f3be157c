function result = spline (x, y, xi)
  % pp = spline (x, y)
  % yi = spline (x, y, xi)
  %
  % The not-a-knot cubic spline through the points, or its values at xi. The last
  % dimension of y runs along x, or the first if only that fits; if it has two more
  % values, the outer two are the slopes at the ends. Points with NaN are left out.

  if (nargin < 2)
    print_usage ();
  end
  if (ismatrix (y) && ! any (columns (y) == numel (x) + [0, 2]))
    y = y.';
  end
  [x, y, d] = curve_samples ("spline", x, y);
  end_slopes = {};
  if (rows (y) == numel (x) + 2)
    end_slopes = {y([1, end],:)};
    y = y(2:end-1,:);
  elseif (rows (y) != numel (x))
    error ("spline: Y must have as many values as X, or two more");
  end
  if (! issorted (x))
    [x, order] = sort (x);
    y = y(order,:);
  end
  known = ! (isnan (x) | any (isnan (y), 2));
  x = x(known);
  y = y(known,:);
  if (numel (x) < 2 || any (diff (x) == 0))
    error ("spline: X must have at least two values, all distinct");
  end

  slopes = spline_slopes (x, y, end_slopes{:});
  result = hermite_pieces (x, y, slopes, d);
  if (isempty (end_slopes) && numel (x) <= 3)
    % So few points give a single line or parabola.
    result = mkpp (x([1, end]), result.coefs(1:prod (d),end-numel (x)+1:end), d);
  end
  if (nargin > 2)
    result = ppval (result, xi);
  end
end
