% svg = figure_svg (h, extent, density)
%
% A figure as an SVG document, extent pixels wide and high or else of its own size.  What is
% painted as a bitmap has density pixels for each of those.
%
% This is the only drawing: the other formats are made from it.  Throughout, lengths are pixels at
% 96 to the inch, y runs downwards, and a box is [left, top, right, bottom].
function svg = figure_svg (h, extent, density)
  fig = __go_object__ (h);
  if (isempty (extent))
    extent = paper_extent (fig, getpixelposition (h)(3:4));
  end
  views = figure_layout (h, extent);
  layers = cell (numel (views), 2);
  for k = 1:numel (views)
    layers(k, :) = {axes_svg(views{k}, k, density), views{k}.front};
  end
  svg = [sprintf(['<svg xmlns="http://www.w3.org/2000/svg" width="%g" height="%g" ', ...
                  'viewBox="0 0 %g %g" ', ...
                  'font-family="DejaVu Sans, Helvetica, Arial, sans-serif" ', ...
                  'stroke-linejoin="round" fill-rule="evenodd">', "\n", ...
                  '<rect width="%g" height="%g" fill="%s"/>', "\n"], extent, extent, extent,
                 paint (fig.color)), ...
         layers{:}, "</svg>\n"];
end

function extent = paper_extent (fig, on_screen)
  extent = on_screen;
  if (strcmp (fig.paperpositionmode, "manual"))
    per_unit = struct ("inches", 96, "centimeters", 96 / 2.54, "points", 96 / 72,
                       "normalized", 96 * [8.5, 11]);
    extent = fig.paperposition(3:4) .* per_unit.(fig.paperunits);
  end
end
