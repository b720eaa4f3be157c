% [pieces, drawn] = marker_svg (points, style, edge, face, opacity)
%
% A piece of SVG for the marker at each finite screen point.  The colours, and the style's marker
% size, are one for all or a row for each point.
function [pieces, drawn] = marker_svg (points, style, edge, face, opacity)
  radius = style.markersize(:) * 2 / 3;
  radius = radius(min (1:rows (points), end))(:);
  if (style.marker(1) == ".")
    radius = radius / 3 + stroke_width (style.linewidth) / 4;
    [face, edge] = deal (merge (ischar (edge), face, edge), "none");
  elseif (any (style.marker(1) == "+x*|_") && ischar (edge))
    edge = face;
  end
  if (any (style.marker(1) == "o."))
    shape = '<circle cx="%.2f" cy="%.2f" r="%.2f"';
    values = [points(:, 1:2), radius];
  else
    % The steps are relative, so that the live page moves a marker without enlarging it.
    [commands, offsets] = outline (style.marker(1));
    shape = ['<path d="M%.2f %.2f', commands, '"'];
    values = [points(:, 1:2), radius .* diff([0, 0; offsets]).'(:).'];
  end
  extra = merge (ischar (edge), "", stroke_attributes (style.linewidth, "-"));
  if (opacity ~= 1)
    extra = sprintf ('%s fill-opacity="%g"', extra, opacity);
  end
  [pieces, drawn] = painted_shapes (shape, values, face, edge, extra);
end

function [commands, offsets] = outline (marker)
  around = @(degrees, radii) radii(:) .* [sind(degrees(:)), -cosd(degrees(:))];
  strokes = struct ("m", {"+", "x", "*", "|", "_"}, "angles",
                    {[0, 90], [45, 135], 0:45:135, 0, 90});
  if (any (marker == [strokes.m]))
    angles = strokes(marker == [strokes.m]).angles;
    offsets = around ([angles; angles + 180], 1);
    commands = repmat ("m%.2f %.2fl%.2f %.2f", 1, numel (angles));
    return;
  end
  switch (marker)
    case "s",  offsets = around (45:90:315, 1.25);
    case "d",  offsets = around (0:90:270, [1.25, 1, 1.25, 1]);
    case "p",  offsets = around (0:36:324, repmat ([1.3, 0.5], 1, 5));
    case "h",  offsets = around (0:30:330, repmat ([1.3, 0.75], 1, 6));
    otherwise, offsets = around (90 * (find (marker == "^>v<") - 1) + (0:120:240), 1.25);
  end
  commands = ["m%.2f %.2f", repmat("l%.2f %.2f", 1, rows (offsets) - 1), "z"];
end
