% text = stroke_attributes (width, style)
%
% The SVG attributes of a line whose width is in points.
function text = stroke_attributes (width, style)
  pixels = stroke_width (width);
  text = sprintf ('stroke-width="%.2f"', pixels);
  dashes = {[6, 3.5], [1.2, 2.4], [6, 2.4, 1.2, 2.4]}(strcmp (style, {"--", ":", "-."}));
  if (~isempty (dashes))
    text = sprintf ('%s stroke-dasharray="%s"', text,
                    strtrim (sprintf ("%.1f ", dashes{1} * max (pixels, 1))));
  end
end
