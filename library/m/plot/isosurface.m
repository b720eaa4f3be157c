% shape = isosurface (v, level)
% shape = isosurface (x, y, z, v, level)
% shape = isosurface (..., colours, "noshare")
% [faces, vertices, colours] = isosurface (...)
%
% The triangles on which samples of a volume have one level, as a struct for patch.  With no
% output they are drawn.  The level is by default the middle of the values.  colours is a second
% volume, which is sampled at the vertices.  With "noshare", each face has vertices of its own.
function [faces, vertices, colours] = isosurface (varargin)
  [ax, data, rest] = split_data ("isosurface", varargin, 1:6);
  if (numel (data) < 4)
    data = [volume_grid("isosurface", {}, data{1}), data];
  end
  data(end+1:6) = {[]};
  [v, level, shades] = data{4:6};
  if (isempty (level))
    level = (min (v(:)) + max (v(:))) / 2;
  end
  if (ndims (v) ~= 3 || any (size (v) < 2) || ~isscalar (level))
    error ("isosurface: V must be a 3-D array, and the level a scalar");
  elseif (~isempty (shades) && ~size_equal (shades, v))
    error ("isosurface: the colours must have the size of V");
  end
  if (isvector (data{1}))
    [data{1:3}] = meshgrid (data{1:3});
  end
  points = [data{1}(:), data{2}(:), data{3}(:), shades(:)];

  [edges, ~, corner] = unique (sort (crossed_edges (v, level), 2), "rows");
  if (take_flag (rest, {"noshare", "n"}))
    [edges, corner] = deal (edges(corner, :), 1:numel (corner));
  end
  faces = reshape (corner, 3, []).';
  edges = reshape (edges, [], 2);
  part = (level - v(edges(:, 1))) ./ (v(edges(:, 2)) - v(edges(:, 1)));
  vertices = (1 - part) .* points(edges(:, 1), :) + part .* points(edges(:, 2), :);
  [vertices, colours] = deal (vertices(:, 1:3), vertices(:, 4:end));
  if (nargout == 1)
    faces = struct ("faces", faces, "vertices", vertices);
    if (~isempty (shades))
      faces.facevertexcdata = colours;
    end
  elseif (nargout == 0)
    ax = target_axes ("isosurface", num2cell (ax));
    patch (ax, "faces", faces, "vertices", vertices, "facecolor", "flat", "edgecolor", "none",
           "facevertexcdata", merge (isempty (shades), level, colours));
    view (ax, 3);
    camlight (ax);
    clear faces;
  end
end

% Marching tetrahedra: each cell is cut into six, one for each order in which a walk between
% opposite corners can take the three directions.  Every three rows, which are pairs of
% samples on either side of the level, make a triangle.
function edges = crossed_edges (v, level)
  first = reshape (1:numel (v), size (v))(1:end-1, 1:end-1, 1:end-1)(:);
  steps = cumprod ([1, size(v)(1:2)]);
  by_count_below = {[1, 2, 1, 3, 1, 4], [1, 3, 1, 4, 2, 4, 1, 3, 2, 4, 2, 3], [1, 4, 2, 4, 3, 4]};
  edges = zeros (0, 2);
  for walk = perms (steps).'
    corners = first + cumsum ([0, walk.']);
    values = reshape (v(corners), [], 4);
    below = sum (values < level, 2) .* ~any (isnan (values), 2);
    for count = 1:3
      chosen = corners(below == count, :);
      [~, order] = sort (values(below == count, :), 2);
      chosen = chosen((1:rows (chosen)).' + rows (chosen) * (order - 1));
      edges = [edges; reshape(chosen(:, by_count_below{count}).', 2, []).'];
    end
  end
end
