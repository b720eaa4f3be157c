function vi = griddata3 (x, y, z, v, xi, yi, zi, varargin)
  % vi = griddata3 (x, y, z, v, xi, yi, zi)
  % vi = griddata3 (x, y, z, v, xi, yi, zi, method, options)
  %
  % Interpolate scattered data in space. Vectors of different lengths span a grid,
  % and those of one length give a column.
  % See griddatan.

  if (nargin < 7)
    print_usage ();
  end
  if (isvector (x) && isvector (y) && isvector (z) && ! isvector (v))
    [x, y, z] = meshgrid (x, y, z);
  end
  is_list = isvector (xi) && size_equal (xi, yi, zi);
  if (isvector (xi) && isvector (yi) && isvector (zi) && ! size_equal (xi, yi, zi))
    [xi, yi, zi] = meshgrid (xi, yi, zi);
  end
  if (any (numel (v) != [numel(x), numel(y), numel(z)]) || ! size_equal (xi, yi, zi))
    error ("griddata3: the coordinates must agree in size with each other and with V");
  end
  vi = griddatan ([x(:), y(:), z(:)], v(:), [xi(:), yi(:), zi(:)], varargin{:});
  if (! is_list)
    vi = reshape (vi, size (xi));
  end
end
