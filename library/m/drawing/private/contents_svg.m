% [clipped, free] = contents_svg (ax, scene)
%
% What is plotted in axes: that which stays inside their box, and the text.  In space, the
% faces and the pieces of lines are painted from the furthest to the nearest.
function [clipped, free] = contents_svg (ax, scene)
  children = allchild (ax.handle);
  parts = leaves (children(~ismember (children, [ax.title, ax.xlabel, ax.ylabel, ax.zlabel])));
  types = cellfun (@(part) part.type, parts, "UniformOutput", false);
  scene.lights = parts(strcmp (types, "light"));
  scene.is_sorted = ~scene.is_flat && any (ismember (types, {"patch", "surface"}));
  pieces = depths = cell (size (parts));
  free = "";
  for k = 1:numel (parts)
    part = parts{k};
    switch (part.type)
      case "line"
        [pieces{k}, depths{k}] = line_pieces (part, scene);
      case "patch"
        [pieces{k}, depths{k}] = face_pieces (part, ax, scene);
      case "surface"
        [pieces{k}, depths{k}] = face_pieces (surface_as_patch (part), ax, scene);
      case "image"
        corners = scene.project ([__image_edges__(part, "x"); __image_edges__(part, "y")].');
        colours = reshape (mapped_colours (reshape (part.cdata, [], size (part.cdata, 3)),
                                           part.cdatamapping, ax),
                           rows (part.cdata), columns (part.cdata), 3);
        pieces{k} = {bitmap_svg(colours, part.alphadata, corners(1, 1:2), corners(2, 1:2))};
        depths{k} = Inf;
      case "text"
        free = [free, placed_text(part, scene)];
    end
  end
  pieces = vertcat (cell (0, 1), pieces{:});
  if (scene.is_sorted)
    [~, order] = sort (vertcat (depths{:}), "descend");
    pieces = pieces(order);
  end
  clipped = ["", pieces{:}];
end

function [pieces, depths] = line_pieces (part, scene)
  count = min (numel (part.xdata), numel (part.ydata));
  points = scene.project ([part.xdata(1:count)(:), part.ydata(1:count)(:), ...
                           postpad(part.zdata(:), count, 0, 1)]);
  [pieces, depths] = stroke_pieces (points, part.color, part, scene);
  own = @(colour) merge (strcmp (colour, "auto"), part.color, colour);
  [marks, mark_depths] = marker_pieces (points, part, own (part.markeredgecolor),
                                        own (part.markerfacecolor), 1);
  pieces = [pieces; marks];
  depths = [depths; mark_depths];
end

function svg = placed_text (part, scene)
  box = scene.box;
  switch (part.units)
    case "data"
      place = scene.project (part.position)(1:2);
    case "normalized"
      place = box([1, 4]) + part.position(1:2) .* (box([3, 2]) - box([1, 4]));
    otherwise
      place = box([1, 4]) + part.position(1:2) .* [1, -1];
  end
  anchors = struct ("left", 0, "center", 0.5, "right", 1, "top", 0, "cap", 0.15, "middle", 0.5,
                    "baseline", 0.8, "bottom", 1);
  svg = "";
  if (all (isfinite (place)))
    svg = text_svg (part, place, [anchors.(part.horizontalalignment), ...
                                  anchors.(part.verticalalignment)],
                    part.rotation);
  end
end
