% svg = axes_svg (h, extent, on_screen, number)
%
% Axes with their contents, legend and colour bar, in a picture of the given extent.
% on_screen is the figure's own size, and number tells the axes of one figure apart.
function svg = axes_svg (h, extent, on_screen, number)
  ax = get (h);
  ax.handle = h;
  scale = getpixelposition (h)(3:4) ./ ax.position(3:4) .* extent ./ on_screen;
  to_box = @(p) [p(1), -p(2) - p(4), p(1) + p(3), ...
                 -p(2)] .* [scale, scale] + [0, 1, 0, 1] * extent(2);
  key = legend_layout (ax);
  bar = [];
  if (any (ishghandle (ax.colorbar)))
    bar = get (ax.colorbar);
    bar.colormap = ax.colormap;
  end

  % Draw, see how far the labels reach, and shrink the box until they stay inside.
  box = to_box (ax.position);
  outer = to_box (ax.outerposition) + [3, 3, -3, -3];
  for attempt = 1:4
    scene = axes_scene (ax, box);
    [front, reach] = decorations (ax, scene, bar, key, to_box);
    excess = max ([outer(1:2) - reach(1:2), reach(3:4) - outer(3:4)], 0);
    smaller = box + excess .* [1, 1, -1, -1];
    if (~strcmp (ax.positionconstraint, "outerposition") || all (excess < 0.5)
        || any (smaller(3:4) - smaller(1:2) < 20) || attempt == 4)
      break;
    end
    box = smaller;
  end

  [panes, grid] = backdrop_svg (ax, scene);
  [clipped, free] = contents_svg (ax, scene);
  if (scene.is_flat)
    id = sprintf ("axes%d", number);
    clipped = [sprintf('<clipPath id="%s">', id), box_svg(scene.box, [0, 0, 0], "none"), ...
               sprintf('</clipPath><g clip-path="url(#%s)">', id), "\n", clipped, "</g>\n"];
  end
  on_top = strcmp (ax.layer, "top") && scene.is_flat;
  svg = [panes, merge(on_top, [clipped, grid], [grid, clipped]), free, front];
end

function [svg, reach] = decorations (ax, scene, bar, key, to_box)
  [svg, reach] = rulers_svg (ax, scene);
  if (~isempty (bar))
    [bar_svg, bar_reach] = colour_bar (bar, scene.box, reach, to_box);
    svg = [svg, bar_svg];
    reach = joined (reach, bar_reach);
  end
  if (~isempty (key))
    [key_svg, key_box] = legend_svg (key, ax, scene, reach, to_box);
    svg = [svg, key_svg];
    reach = joined (reach, key_box);
  end
end

function [svg, reach] = colour_bar (bar, box, reach, to_box)
  side = find (lower (bar.location(1)) == "wnes");
  along = 1 + mod (side, 2);
  across = 3 - along;
  near = reach(side) + 12 * sign (side - 2.5);
  box([across, across + 2]) = sort ([near, near + 18 * sign(side - 2.5)]);
  if (strcmp (bar.positionconstraint, "innerposition"))
    box = to_box (bar.position);
  end
  colours = permute (bar.colormap, merge (along == 2, [1, 3, 2], [3, 1, 2]));
  [svg, reach] = rulers_svg (bar, axes_scene (bar, box));
  svg = [bitmap_svg(colours, 1, box([1, 4]), box([3, 2])), svg];
end
