% [panes, grid] = backdrop_svg (ax, scene)
%
% The far faces of the axes' box, and the grid lines on them.
function [panes, grid] = backdrop_svg (ax, scene)
  panes = grid = "";
  if (strcmp (ax.visible, "off"))
    return;
  end
  for normal = find (abs (scene.rotation(:, 3)) > 1e-9).'
    in_plane = setdiff (1:3, normal);
    corners = zeros (5, 3);
    corners(:, normal) = scene.rotation(normal, 3) > 0;
    corners(:, in_plane) = [0, 0; 1, 0; 1, 1; 0, 1; 0, 0];
    outline = scene.from_unit (corners);
    edge = merge (strcmp (ax.box, "on") && ~scene.is_flat, ax.xcolor, "none");
    panes = [panes, sprintf('<polygon fill="%s" stroke="%s" %s points="%s"/>\n', paint (ax.color),
                            paint (edge), stroke_attributes (ax.linewidth, "-"),
                            sprintf ("%.2f,%.2f ", outline(1:4, 1:2).'))];
    for axis = in_plane
      [major, ~, minor] = tick_places (ax, scene, axis);
      for kind = {"grid", "minorgrid"; major, minor}
        if (strcmp (ax.(["xyz"(axis), kind{1}]), "on"))
          from = repmat (corners(1, :), numel (kind{2}), 1);
          to = repmat (corners(3, :), numel (kind{2}), 1);
          from(:, axis) = to(:, axis) = kind{2};
          grid = [grid, path_svg(unit_strokes (scene, from, to), ax.([kind{1}, "color"]),
                                 ax.linewidth, ax.([kind{1}, "linestyle"]),
                                 sprintf ('stroke-opacity="%g"', ax.([kind{1}, "alpha"])))];
        end
      end
    end
  end
end
