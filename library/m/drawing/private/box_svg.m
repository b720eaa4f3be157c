% svg = box_svg (box, fill, edge)
%
% A rectangle with the given colours.
function svg = box_svg (box, fill, edge)
  svg = sprintf ('<rect x="%.2f" y="%.2f" width="%.2f" height="%.2f" fill="%s" stroke="%s" %s/>\n',
                 box(1:2), box(3:4) - box(1:2), paint (fill), paint (edge),
                 stroke_attributes (0, "-"));
end
