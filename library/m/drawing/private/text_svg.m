% [svg, box] = text_svg (style, place, anchor, rotation)
%
% The string of a text object, or of a struct like one, and the box that it fills.  anchor
% says which point of the text lies at the place: [0, 0] is its top left, [1, 1] its bottom right.
function [svg, box] = text_svg (style, place, anchor, rotation)
  svg = "";
  box = [place, place];
  lines = {style.string};
  if (~ischar (style.string) || rows (style.string) > 1 || any (style.string == "\n"))
    lines = ostrsplit (strjoin (cellstr (style.string)(:).', "\n"), "\n");
  end
  if (all (cellfun ("isempty", lines)) || strcmp (style.visible, "off") || ischar (style.color))
    return;
  end
  em = style.fontsize * 4 / 3;
  is_bold = any (strcmp (style.fontweight, {"bold", "demi"}));
  width = 0;
  top = -anchor(2) * 1.2 * em * numel (lines);
  for k = 1:numel (lines)
    [spans, ems] = typeset (lines{k}, style.interpreter);
    width = max (width, ems * em * (1 + 0.12 * is_bold));
    svg = [svg, sprintf('<text y="%.2f">%s</text>', top + (1.2 * k - 0.25) * em, spans)];
  end
  own = [-anchor(1) * width, top, (1 - anchor(1)) * width, top + 1.2 * em * numel(lines)];
  if (isfield (style, "backgroundcolor")
      && ~(ischar (style.backgroundcolor) && ischar (style.edgecolor)))
    svg = [box_svg(own + style.margin * [-1, -1, 1, 1], style.backgroundcolor, style.edgecolor), ...
           svg];
  end
  svg = sprintf (['<g transform="translate(%.2f %.2f) rotate(%g)" font-size="%.2f" fill="%s" ', ...
                  'text-anchor="%s" font-weight="%s" font-style="%s" ', ...
                  'xml:space="preserve">%s</g>\n'],
                 place, 0 - rotation, em, paint (style.color),
                 {"start", "middle", "end"}{1 + 2 * anchor(1)},
                 merge (is_bold, "bold", "normal"), style.fontangle, svg);
  corners = own([1, 2; 3, 2; 1, 4; 3, 4]) * [cosd(rotation), -sind(rotation); sind(rotation), ...
                                             cosd(rotation)];
  box = [place + min(corners), place + max(corners)];
end
