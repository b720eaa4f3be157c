% [pieces, depths] = marker_pieces (points, style, edge, face, opacity)
%
% A piece of SVG for the marker at each screen point.  The colours, and the style's marker
% size, are one for all or a row for each point.
function [pieces, depths] = marker_pieces (points, style, edge, face, opacity)
  pieces = cell (0, 1);
  depths = zeros (0, 1);
  if (strcmp (style.marker, "none") || isempty (points))
    return;
  end
  radius = style.markersize(:) * 2 / 3 + zeros (rows (points), 1);
  if (style.marker(1) == ".")
    radius /= 3;
    face = merge (ischar (edge), face, edge);
  elseif (any (style.marker(1) == "+x*|_") && ischar (edge))
    edge = face;
  end
  if (any (style.marker(1) == "o."))
    shape = '<circle cx="%.2f" cy="%.2f" r="%.2f"';
    values = [points(:, 1:2), radius];
  else
    [commands, offsets] = outline (style.marker(1));
    shape = ['<path d="', commands, '"'];
    values = repmat (points(:, 1:2), 1, rows (offsets)) + radius .* offsets.'(:).';
  end
  extra = [stroke_attributes(style.linewidth, "-"), sprintf(' fill-opacity="%g"', opacity)];
  [pieces, drawn] = painted_shapes (shape, values, face, edge, extra);
  depths = points(drawn, 3) - 0.02;
end

function [commands, offsets] = outline (marker)
  around = @(degrees, radii) radii(:) .* [sind(degrees(:)), -cosd(degrees(:))];
  strokes = struct ("m", {"+", "x", "*", "|", "_"}, "angles",
                    {[0, 90], [45, 135], 0:45:135, 0, 90});
  if (any (marker == [strokes.m]))
    angles = strokes(marker == [strokes.m]).angles;
    offsets = around ([angles; angles + 180], 1);
    commands = repmat ("M%.2f %.2fL%.2f %.2f", 1, numel (angles));
    return;
  end
  switch (marker)
    case "s",  offsets = around (45:90:315, 1.25);
    case "d",  offsets = around (0:90:270, [1.25, 1, 1.25, 1]);
    case "p",  offsets = around (0:36:324, repmat ([1.3, 0.5], 1, 5));
    case "h",  offsets = around (0:30:330, repmat ([1.3, 0.75], 1, 6));
    otherwise, offsets = around (90 * (find (marker == "^>v<") - 1) + (0:120:240), 1.25);
  end
  commands = ["M%.2f %.2f", repmat("L%.2f %.2f", 1, rows (offsets) - 1), "Z"];
end
