% shape = isosurface (v, level)
% shape = isosurface (x, y, z, v, level)
% [faces, vertices] = isosurface (...)
%
% The triangles on which samples of a volume have one level, as a struct for patch.  With no
% output they are drawn.
function [faces, vertices] = isosurface (varargin)
  [ax, data] = split_data ("isosurface", varargin, [2, 5]);
  [v, level] = data{end-1:end};
  if (ndims (v) ~= 3 || any (size (v) < 2) || ~isscalar (level))
    error ("isosurface: V must be a 3-D array, and the level a scalar");
  elseif (numel (data) == 2)
    data = {1:columns(v), 1:rows(v), 1:size(v, 3)};
  end
  if (isvector (data{1}))
    [data{1:3}] = meshgrid (data{1:3});
  end
  points = [data{1}(:), data{2}(:), data{3}(:)];

  [edges, ~, corner] = unique (sort (crossed_edges (v, level), 2), "rows");
  faces = reshape (corner, 3, []).';
  edges = reshape (edges, [], 2);
  part = (level - v(edges(:, 1))) ./ (v(edges(:, 2)) - v(edges(:, 1)));
  vertices = (1 - part) .* points(edges(:, 1), :) + part .* points(edges(:, 2), :);
  if (nargout == 1)
    faces = struct ("faces", faces, "vertices", vertices);
  elseif (nargout == 0)
    ax = target_axes ("isosurface", num2cell (ax));
    patch (ax, "faces", faces, "vertices", vertices, "facevertexcdata", level, "facecolor", "flat",
           "edgecolor", "none");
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
