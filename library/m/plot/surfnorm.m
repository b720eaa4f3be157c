% [nx, ny, nz] = surfnorm (z)
% [nx, ny, nz] = surfnorm (x, y, z)
% surfnorm (..., name, value, ...)
%
% The normals at the points of a surface, not of unit length.  With no output they are drawn on it.
function varargout = surfnorm (varargin)
  [ax, data, rest] = split_data ("surfnorm", varargin, [1, 3]);
  z = data{end};
  if (~ismatrix (z) || ~isreal (z) || any (size (z) < 2))
    error ("surfnorm: Z must be a real matrix of at least 2 by 2");
  elseif (isscalar (data) || isvector (data{1}))
    [x, y] = meshgrid (volume_grid ("surfnorm", data(1:end-1), z){:});
  else
    [x, y] = data{1:2};
  end
  if (~size_equal (x, y, z))
    error ("surfnorm: X, Y and Z must have the same size");
  end

  % One more face beyond each edge gives every point four.
  points = cat (3, x, y, z);
  wide = [2 * points(1, :, :) - points(2, :, :); points; 2 * points(end, :, :) - points(end-1, :, :)];
  wide = [2 * wide(:, 1, :) - wide(:, 2, :), wide, 2 * wide(:, end, :) - wide(:, end-1, :)];
  faces = cross (wide(2:end, 2:end, :) - wide(1:end-1, 1:end-1, :),
                 wide(2:end, 1:end-1, :) - wide(1:end-1, 2:end, :), 3);
  normals = convn (faces, ones (2) / 4, "valid");
  if (nargout > 0)
    varargout = num2cell (normals, [1, 2]);
    return;
  end
  ax = get (surf (num2cell (ax){:}, x, y, z, rest{:}), "parent");
  starts = reshape (points, [], 3);
  tips = starts + reshape (normals ./ vecnorm (normals, 2, 3), [], 3) * norm (range (starts)) / 20;
  line (ax, arrayfun (@(k) broken_line (starts(:, k), tips(:, k)), 1:3, "UniformOutput", false){:},
        "color", "r");
end
