% [svg, box, place] = placed_text (part, scene)
%
% A text object at its own position, the box that it fills, and that position on the screen.
function [svg, box, place] = placed_text (part, scene)
  place = scene.to_screen (part.position, part.units);
  anchors = struct ("left", 0, "center", 0.5, "right", 1, "top", 0, "cap", 0.15, "middle", 0.5,
                    "baseline", 0.8, "bottom", 1);
  anchor = [anchors.(part.horizontalalignment), anchors.(part.verticalalignment)];
  [svg, box] = text_svg (part, place, anchor, part.rotation);
  if (~all (isfinite (place)))
    svg = "";
  end
end
