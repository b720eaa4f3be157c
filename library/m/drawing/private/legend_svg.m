% [svg, box] = legend_svg (view)
%
% The legend of axes, and its box.  One outside the axes keeps clear of their labels.
function [svg, box] = legend_svg (view)
  [key, ax, scene] = deal (view.key, view.ax, view.scene);
  if (strcmp (key.positionconstraint, "innerposition"))
    box = view.to_box (ax.legend);
    corner = (box(1:2) + box(3:4) - key.extent) / 2;
  elseif (strcmpi (key.location, "best"))
    corner = emptiest_corner (key, ax, scene);
  else
    corner = located (lower (key.location), key.extent, scene.box, view.reach);
  end
  box = [corner, corner + key.extent];
  svg = merge (strcmp (key.box, "on"), box_svg (box, key.color, key.edgecolor), "");
  svg = [svg, text_svg(key.heading, [mean(box([1, 3])), box(2) + 3], [0.5, 0], 0)];
  for k = 1:numel (key.entries)
    place = corner + key.places(k, :);
    samples = cellfun (@(part) sample_svg (part, place, ax), leaves (key.entries(k)),
                       "UniformOutput", false);
    svg = [svg, samples{:}, text_svg(setfield (key.style, "string", key.string{k}), place + [40, 0],
                                     [0, 0.5], 0)];
  end
end

function corner = located (location, extent, box, reach)
  has = @(word) ~isempty (strfind (location, word));
  side = [has("east") - has("west"), has("south") - has("north")];
  if (~any (side))
    side = [1, -1];
  end
  outside = has ("outside");
  margin = 8 * ~outside;
  corner = (box(1:2) + box(3:4) - extent + side .* (box(3:4) - box(1:2) - extent - 2 * margin)) / 2;
  if (outside)
    axis = find (side, 1);
    corner(axis) = merge (side(axis) > 0, reach(axis + 2) + 8, reach(axis) - 8 - extent(axis));
  end
end

function best = emptiest_corner (key, ax, scene)
  points = zeros (0, 3);
  for part = leaves (ax.children)
    if (any (strcmp (part{1}.type, {"line", "patch"}))
        && numel (part{1}.xdata) == numel (part{1}.ydata))
      corners = scene.project ([part{1}.xdata(:), part{1}.ydata(:)]);
      % A few points may stand for long strokes.
      between = linspace (0, 1, 1 + 15 * (rows (corners) < 500))(1:max (end - 1, 1));
      points = [points; corners; kron(corners(1:end-1, :), 1 - between.') ...
                                 + kron(corners(2:end, :), between.')];
    end
  end
  fewest = Inf;
  for location = {"northeast", "northwest", "southeast", "southwest", "north", "south", "east", ...
                  "west"}
    corner = located (location{1}, key.extent, scene.box, scene.box);
    covered = nnz (all (points(:, 1:2) >= corner - 8 & points(:, 1:2) <= corner + key.extent + 8,
                        2));
    if (covered < fewest)
      [fewest, best] = deal (covered, corner);
    end
  end
end

function svg = sample_svg (part, place, ax)
  svg = "";
  if (strcmp (part.type, "line"))
    own = part.color;
    svg = path_svg (place + [6, 0; 34, 0], own, part.linewidth, part.linestyle);
  elseif (any (strcmp (part.type, {"patch", "surface"})))
    own = ax.colormap(ceil (end / 2), :);
    if (isfield (part, "facevertexcdata") && ~isempty (part.facevertexcdata))
      own = mapped_colours (part.facevertexcdata(1, :), part.cdatamapping, ax);
    end
  else
    return;
  end
  resolved = @(colour) merge (ischar (colour) && ~strcmp (colour, "none"), own, colour);
  if (isfield (part, "facecolor"))
    svg = box_svg ([place + [6, -5], place + [34, 5]], resolved (part.facecolor),
                   resolved (part.edgecolor));
    if (isnumeric (part.facealpha))
      svg = strrep (svg, "/>", sprintf (' fill-opacity="%g"/>', part.facealpha));
    end
  end
  part.markersize = min (mean (part.markersize), merge (part.marker(1) == ".", 24, 8));
  if (~strcmp (part.marker, "none"))
    svg = [svg, marker_svg(place + [20, 0], part, resolved (part.markeredgecolor),
                           resolved (part.markerfacecolor), 1){:}];
  end
end
