% view = decorated (view, box)
%
% Lay axes out in a box.  The view gains the scene; the SVG of its rulers, and of the front, which
% is the labels, legend and colour bar; the places of those; and the box that they all reach to.
function view = decorated (view, box)
  scene = view.scene = axes_scene (view.ax, box);
  [view.rulers, view.front, view.reach, view.places] = rulers_svg (view.ax, scene);
  if (~isempty (view.bar))
    [svg, reach, view.places.colorbar] = colour_bar (view);
    view.front = [view.front, svg];
    view.reach = joined (view.reach, reach);
  end
  if (~isempty (view.key))
    [svg, view.places.legend] = legend_svg (view);
    view.front = [view.front, svg];
    if (view.key.positionconstraint(1) == "o" && endsWith (lower (view.key.location), "outside"))
      view.reach = joined (view.reach, view.places.legend);
    end
  end
end

function [svg, reach, box] = colour_bar (view)
  bar = view.bar;
  side = find (lower (bar.location(1)) == "wnes");
  along = 1 + mod (side, 2);
  across = 3 - along;
  box = view.scene.box;
  near = view.reach(side) + 12 * sign (side - 2.5);
  box([across, across + 2]) = sort ([near, near + 16 * sign(side - 2.5)]);
  is_placed = strcmp (bar.positionconstraint, "innerposition");
  if (is_placed)
    box = view.to_box (view.ax.colorbar);
  end
  letter = "xy"(along);
  if (strcmp (bar.direction, "reverse"))
    bar.([letter, "dir"]) = "reverse";
  end
  scene = axes_scene (bar, box);
  ends = [0, 0; 1, 1];
  ends(:, along) = scene.to_unit (view.ax.clim(:), along);
  % Limits that are not those of the colours show a part of the map, or its ends drawn out.
  shown = linspace (0, 1, 513)(1:2:end-1) + 1 / 512;
  values = view.ax.clim(1) + diff (view.ax.clim) * (shown.' - ends(1, along)) / diff (ends(:, along));
  colours = permute (mapped_colours (values, "scaled", view.ax),
                     merge (along == 2, [1, 3, 2], [3, 1, 2]));
  [rulers, front, reach] = rulers_svg (bar, scene);
  svg = [bitmap_svg(colours, 1, box([1, 4]), box([3, 2])), rulers, front];
  reach = merge (is_placed, view.reach, reach);
end
