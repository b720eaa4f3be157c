% svg = axes_svg (view, number, density)
%
% Axes that are laid out, with their contents.  number tells the axes of one figure apart, and
% what is painted as a bitmap has density pixels for each of the picture's.
%
% The classes and data attributes are for the live page, which zooms and pans plane axes.
function svg = axes_svg (view, number, density)
  [ax, scene] = deal (view.ax, view.scene);
  scene.density = density;
  [panes, grid] = backdrop_svg (ax, scene);
  [clipped, free] = contents_svg (ax, scene);
  grid = ['<g class="grid">', grid, "</g>\n"];
  clip = "";
  if (scene.is_flat && strcmp (ax.clipping, "on"))
    clip = sprintf (' clip-path="url(#axes%d)"', number);
    panes = [panes, sprintf('<clipPath id="axes%d">', number), ...
             box_svg(scene.box + strcmp (ax.visible, "off") * [-0.5, -0.5, 0.5, 0.5], [0, 0, 0],
                     "none"), "</clipPath>\n"];
  end
  clipped = ['<g class="data"', clip, ">\n", clipped, "</g>\n"];
  on_top = strcmp (ax.layer, "top") && scene.is_flat;
  svg = [panes, merge(on_top, [clipped, grid], [grid, clipped]), view.rulers, ...
         '<g class="data">', free, "</g>\n"];
  if (scene.is_plane && strcmp (ax.handlevisibility, "on"))
    svg = [sprintf('<g class="plane" data-box="%.2f %.2f %.2f %.2f">\n', scene.box), svg, "</g>\n"];
  end
end
