function [areas, dim] = trapezoids (caller, x, y, dim)
  % [areas, dim] = trapezoids (caller, y)
  % [areas, dim] = trapezoids (caller, y, dim)
  % [areas, dim] = trapezoids (caller, x, y, dim)
  %
  % Twice the area under each segment of y along dim, for trapz and cumtrapz.

  has_dim = nargin == 4;
  if (nargin == 3 && isscalar (y) && ! isscalar (x))
    [x, y, dim, has_dim] = deal (1, x, y, true);
  elseif (nargin == 2)
    y = x;
    x = 1;
  end
  if (! has_dim)
    [~, dim] = max (size (y) != 1);
  elseif (! (isscalar (dim) && any (dim == 1:ndims (y))))
    error ("%s: DIM must be an integer and a valid dimension", caller);
  end

  if (isscalar (x))
    widths = x;
  elseif (isvector (x) && numel (x) == size (y, dim))
    widths = reshape (diff (x), [ones(1, dim - 1), max(numel (x) - 1, 0), 1]);
  elseif (size_equal (x, y))
    widths = diff (x, 1, dim);
  else
    error ("%s: X must have the size of Y, or its length along DIM", caller);
  end
  left = right = repmat ({":"}, 1, ndims (y));
  left{dim} = 1:size (y, dim) - 1;
  right{dim} = 2:size (y, dim);
  areas = widths .* (y(left{:}) + y(right{:}));
end
