function result = pchip (x, y, xi)
  % pp = pchip (x, y)
  % yi = pchip (x, y, xi)
  %
  % The piecewise cubic through the points that preserves their shape, or its
  % values at xi. The last dimension of y runs along x.

  if (nargin < 2)
    print_usage ();
  end
  [x, y, d] = curve_samples ("pchip", x, y);
  if (rows (y) != numel (x))
    error ("pchip: Y must have as many values as X");
  elseif (x(1) > x(end))
    x = x(end:-1:1);
    y = y(end:-1:1,:);
  end
  if (! is_increasing (x))
    error ("pchip: X must be strictly monotonic");
  end
  result = hermite_pieces (x, y, pchip_slopes (x, y), d);
  if (nargin > 2)
    result = ppval (result, xi);
  end
end
