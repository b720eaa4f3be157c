function varargout = griddata (x, y, z, xi, yi, varargin)
  % zi = griddata (x, y, z, xi, yi)
  % [xi, yi, zi] = griddata (x, y, z, xi, yi, method)
  % vi = griddata (x, y, z, v, xi, yi, zi, method)
  %
  % Interpolate scattered data in the plane or in space. A row and a column for xi and
  % yi span a grid. method is "linear" (the default), "nearest" or, in the plane, "v4"
  % for a biharmonic spline.

  if (nargin < 5)
    print_usage ();
  elseif (nargin > 6)
    if (nargout > 1)
      error ("griddata: there is only one output for data in space");
    end
    varargout = {griddata3(x, y, z, xi, yi, varargin{:})};
    return;
  end
  if (isvector (x) && isvector (y) && isequal (size (z), [numel(y), numel(x)]))
    [x, y] = meshgrid (x, y);
  end
  if ((isrow (xi) && iscolumn (yi)) || (iscolumn (xi) && isrow (yi)))
    [xi, yi] = meshgrid (xi, yi);
  end
  if (! (size_equal (x, y, z) || (isvector (x) && isvector (y) && isvector (z) && all (numel (z) == [numel(x), numel(y)]))))
    error ("griddata: X and Y must have the size of Z, or the lengths of its sides");
  elseif (! size_equal (xi, yi))
    error ("griddata: XI and YI must have the same size");
  end

  if (nargin > 5 && strcmpi (varargin{1}, "v4"))
    zi = biharmonic (complex (x(:), y(:)), z(:), complex (xi(:), yi(:)));
  else
    zi = griddatan ([x(:), y(:)], z(:), [xi(:), yi(:)], varargin{:});
  end
  zi = reshape (zi, size (xi));
  varargout = merge (nargout > 1, {xi, yi, zi}, {zi});
end

function results = biharmonic (points, values, queries)
  % Sandwell's method, with the points of the plane as complex numbers.
  green = @(r) r .^ 2 .* (log (r + (r == 0)) - 1);
  strengths = green (abs (points - points.')) \ values;
  results = arrayfun (@(query) green (abs (query - points.')) * strengths, queries);
end
