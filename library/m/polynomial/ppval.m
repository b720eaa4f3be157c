function y = ppval (pp, x)
  % y = ppval (pp, x)
  %
  % Evaluate a piecewise polynomial at x. The dimensions of its values come
  % first in y, unless it was made by interp1.

  if (nargin != 2)
    print_usage ();
  end
  [breaks, coefs, ~, order, d] = unmkpp (pp);
  width = prod (d);
  piece = lookup (breaks, x(:), "lr");
  if (width == 1 && isscalar (x))
    offset = x - breaks(piece);
    y = coefs(piece,1);
    for k = 2:order
      y = y * offset + coefs(piece,k);
    end
    return;
  end
  offset = x(:) - breaks(:)(piece);
  if (width > 1)
    piece = (piece - 1) * width + (1:width);
  end
  y = reshape (coefs(piece,1), size (piece));
  for k = 2:order
    y = y .* offset + reshape (coefs(piece,k), size (piece));
  end

  shape = size (x);
  if (width > 1 && isvector (x))
    shape = numel (x);
  end
  if (width == 1)
    y = reshape (y, shape);
  elseif (isfield (pp, "orient") && strcmp (pp.orient, "first"))
    y = reshape (y, [shape, d]);
  else
    y = reshape (y.', [d, shape]);
  end
end
