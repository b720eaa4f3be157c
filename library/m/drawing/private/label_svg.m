% [svg, box] = label_svg (style, place, outward, rotation)
%
% Text that lies just beyond a place in the direction outward, and the box that it fills.
function [svg, box] = label_svg (style, place, outward, rotation)
  turned = outward * [cosd(rotation), sind(rotation); -sind(rotation), cosd(rotation)];
  anchor = 0.5 - 0.5 * sign (turned) .* (abs (turned) > 0.15);
  if (mod (rotation, 90) ~= 0)
    anchor(2) = 0.5;
  end
  [svg, box] = text_svg (style, place, anchor, rotation);
end
