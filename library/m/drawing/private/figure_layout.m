% views = figure_layout (h, extent)
%
% Where each axes of a figure goes in a picture of the given extent, from the back to the front.
% A view has the properties ax, the scene, and what decorated adds.
%
% Axes start at their positions, and give way until no label leaves the picture or meets those
% of a neighbour.  Axes that were given a position by the program stay there.
function views = figure_layout (h, extent)
  views = {};
  for ax = flipud (allchild (h)).'
    if (isaxes (ax) && ~__is_graphics_property__ (ax, "peer"))
      views{end+1} = new_view (ax, extent ./ getpixelposition (h)(3:4), extent(2));
    end
  end
  field = @(views, get_row) vertcat (zeros (0, 4), cellfun (get_row, views, "UniformOutput", false){:});
  given = boxes = field (views, @(view) view.box);
  is_free = cellfun (@(view) view.ax.positionconstraint(1) == "o", views)(:);
  % Axes that lie exactly over others go with them.
  is_twin = all (abs (permute (given, [1, 3, 2]) - permute (given, [3, 1, 2])) < 0.01, 3);
  is_free = any (is_twin(:, is_free), 2);
  is_stale = true (size (is_free));
  for attempt = 1:5
    for k = find (is_stale).'
      views{k} = decorated (views{k}, boxes(k, :));
    end
    inward = [1, 1, -1, -1];
    push = crowding (field (views, @(view) view.reach), given, is_free, extent);
    wanted = merge (push > 0.5, field (views, @(view) view.scene.box) + push .* inward, boxes);
    is_loose = is_free & ~cellfun (@(view) view.scene.keeps_shape, views)(:);
    wanted = aligned (wanted .* inward, given, is_twin | is_loose & is_loose.') .* inward;
    is_stale = is_free & any (wanted ~= boxes, 2) ...
               & all (wanted(:, 3:4) - wanted(:, 1:2) > (given(:, 3:4) - given(:, 1:2)) / 4, 2);
    boxes(is_stale, :) = wanted(is_stale, :);
    if (~any (is_stale))
      break;
    end
  end
end

function view = new_view (h, scale, height)
  ax = __go_properties__ (h, "unplaced");
  ax.handle = h;
  view.to_box = @(h) picture_box (getpixelposition (h), scale, height);
  view.box = view.to_box (h);
  view.key = legend_layout (ax);
  view.bar = [];
  if (any (ishghandle (ax.colorbar)) && strcmp (get (ax.colorbar, "visible"), "on"))
    view.bar = __go_properties__ (ax.colorbar, "unplaced");
  end
  view.ax = ax;
end

function box = picture_box (position, scale, height)
  corners = (position(1:2) - 1 + [0; 1] * position(3:4)) .* scale;
  box = [corners(1, 1), height - corners(2, 2), corners(2, 1), height - corners(1, 2)];
end

% How far each side of each axes must move inwards.
function push = crowding (reach, given, is_free, extent)
  push = max ([4 - reach(:, 1:2), reach(:, 3:4) - extent + 4], 0);
  for along = 1:2
    across = 3 - along;
    is_before = given(:, along + 2) <= given(:, along).' ...
                & min (given(:, across + 2), given(:, across + 2).') ...
                  > max (given(:, across), given(:, across).');
    excess = is_before .* max (reach(:, along + 2) + 8 - reach(:, along).', 0) ...
             ./ max (is_free + is_free.', 1);
    push(:, along + 2) = max ([push(:, along + 2), excess], [], 2);
    push(:, along) = max ([push(:, along), excess.'], [], 2);
  end
end

% Sides that began in line stay so, at the furthest that any of them has gone.
function sides = aligned (sides, given, is_tied)
  for k = 1:4
    is_in_line = is_tied & abs (given(:, k) - given(:, k).') < 0.01;
    candidates = repmat (sides(:, k).', rows (sides), 1);
    candidates(~is_in_line) = -Inf;
    sides(:, k) = max ([sides(:, k), candidates], [], 2);
  end
end
