% svg = path_svg (points, colour, width, style, extra)
%
% A line through rows of screen points, which is broken wherever one is not finite.
function svg = path_svg (points, colour, width, style, extra = "")
  svg = "";
  drawn = all (isfinite (points(:, 1:2)), 2);
  if (strcmp (style, "none") || ischar (colour) || nnz (drawn) < 2)
    return;
  end
  commands = merge ([false; drawn(1:end-1)], double ("L"), double ("M"));
  svg = sprintf ('<path fill="none" stroke="%s" %s %s d="%s"/>\n', paint (colour),
                 stroke_attributes (width, style), extra,
                 sprintf ("%c%.2f %.2f", [commands(drawn), points(drawn, 1:2)].'));
end
