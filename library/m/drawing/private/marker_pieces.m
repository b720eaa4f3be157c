% [pieces, depths] = marker_pieces (unit, style, edge, face, opacity, scene)
%
% SVG for the markers at points of the unit cube that are in sight.
function [pieces, depths] = marker_pieces (unit, style, edge, face, opacity, scene)
  pieces = cell (0, 1);
  depths = zeros (0, 1);
  if (strcmp (style.marker, "none") || isempty (unit))
    return;
  end
  points = scene.from_unit (unit) - [0, 0, 0.02];
  if (~scene.is_flat)
    points(any (abs (unit - 0.5) > 0.5 + 1e-9, 2), :) = NaN;
  end
  if (~isempty (scene.is_hidden))
    points(scene.is_hidden (points), :) = NaN;
  end
  is_uniform = isscalar (style.markersize) && rows (edge) == 1 && rows (face) == 1 && opacity == 1;
  if (is_uniform && rows (points) > 2000 && ~scene.is_sorted)
    % Of equal markers that share a pixel, one is enough.
    grid = round (points(:, 1:2) * scene.density);
    [~, kept] = unique (grid(:, 1) * 1e8 + grid(:, 2));
    points = points(sort (kept(isfinite (grid(kept, 1)))), :);
  end
  [pieces, drawn] = marker_svg (points, style, edge, face, opacity);
  depths = points(drawn, 3);
  if (~scene.is_flat && ~is_uniform)
    [depths, order] = sort (depths, "descend");
    pieces = pieces(order);
  end
end
