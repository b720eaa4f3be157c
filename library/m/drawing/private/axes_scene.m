% scene = axes_scene (ax, box)
%
% How the data of axes maps into a box.  Data goes to the unit cube, and the cube, turned by
% the view, to rows of [x, y, depth]; a plane plot is the view from above.  Besides box,
% rotation, sides and is_flat, the fields are functions: to_unit (values, axis), in_cube (points),
% from_unit (points), project (points), to_screen (position, units), from_screen (places, units).
function scene = axes_scene (ax, box)
  [azimuth, elevation] = deal (ax.view(1), ax.view(2));
  rotation = [cosd(azimuth), sind(azimuth), 0;
              sind(elevation) * [sind(azimuth), -cosd(azimuth)], -cosd(elevation);
              cosd(elevation) * [-sind(azimuth), cosd(azimuth)], -sind(elevation)].';
  sides = ax.plotboxaspectratio(:).';
  if (strcmp (ax.dataaspectratiomode, "manual"))
    sides = abs ([diff(ax.xlim), diff(ax.ylim), diff(ax.zlim)] ./ ax.dataaspectratio(:).');
  end
  turned = sides.' / max (sides) .* rotation;
  natural = sum (abs (turned(:, 1:2)), 1);
  zoom = (box(3:4) - box(1:2)) ./ natural;
  scene.keeps_shape = any (strcmp ({ax.dataaspectratiomode, ax.plotboxaspectratiomode}, "manual"));
  if (scene.keeps_shape)
    zoom(:) = min (zoom);
  end
  centre = (box(1:2) + box(3:4)) / 2;
  matrix = turned .* [zoom, 1];

  scene.rotation = rotation;
  scene.sides = sides / max (sides);
  scene.is_flat = nnz (abs (rotation(:, 3)) > 1e-9) == 1;
  scene.is_plane = isequal (ax.view, [0, 90]);
  box = scene.box = [centre - natural .* zoom / 2, centre + natural .* zoom / 2];
  to_unit = scene.to_unit = @(values, axis) unit_position (ax, "xyz"(axis), values);
  from_unit = scene.from_unit = @(points) (points - 0.5) * matrix + [centre, 0];
  % The coordinate that points at the viewer of a flat plot must not hide a point by being NaN.
  is_seen = any (abs (rotation(:, 1:2)) > 1e-9, 2).';
  in_cube = scene.in_cube = @(points) unit_points (points, to_unit, is_seen);
  project = scene.project = @(points) from_unit (in_cube (points));
  scene.to_screen = @(position, units) screen_place (position, units, box, project);
  scene.from_screen = @(places, units) position_at (places, units, box, ax, matrix);
end

function unit = unit_points (points, to_unit, is_seen)
  points(:, end+1:3) = 0;
  unit = [to_unit(points(:, 1), 1), to_unit(points(:, 2), 2), to_unit(points(:, 3), 3)];
  unit(~isfinite (unit) & ~is_seen) = 0;
end

function unit = unit_position (ax, axis, values)
  limits = ax.([axis, "lim"]);
  if (strcmp (ax.([axis, "scale"]), "log"))
    limits = log_limits (limits);
    values = log (merge (values / limits(1) > 0, values / limits(1), NaN));
    limits = log (limits / limits(1));
  end
  unit = (values - limits(1)) / (limits(2) - limits(1));
  % Far-off points are brought within the range that renderers handle.
  far = abs (unit) > 1e4;
  unit(far) = merge (isinf (unit(far)), NaN, 1e4 * sign (unit(far)));
  if (strcmp (ax.([axis, "dir"]), "reverse"))
    unit = 1 - unit;
  end
end

function limits = log_limits (limits)
  if (limits(1) <= 0 && limits(2) >= 0)
    limits = merge (limits(2) > 0, limits(2) * [1e-3, 1], limits(1) * [1, 1e-3]);
  end
end

function place = screen_place (position, units, box, project)
  if (strcmp (units, "data"))
    place = project (position)(1:2);
  else
    place = box([1, 4]) + position(1:2) .* unit_step (units, box);
  end
end

function step = unit_step (units, box)
  pixels = struct ("normalized", box(3:4) - box(1:2), "pixels", 1, "points", 96 / 72,
                   "inches", 96, "centimeters", 96 / 2.54, "characters", [8, 16]);
  step = pixels.(units) .* [1, -1];
end

function position = position_at (places, units, box, ax, matrix)
  if (~strcmp (units, "data"))
    position = postpad ((places - box([1, 4])) ./ unit_step (units, box), 3, 0, 2);
    return;
  end
  position = postpad (places - (box(1:2) + box(3:4)) / 2, 3, 0, 2) * pinv (matrix) + 0.5;
  for k = 1:3
    part = merge (strcmp (ax.(["xyz"(k), "dir"]), "reverse"), 1 - position(:, k), position(:, k));
    limits = ax.(["xyz"(k), "lim"]);
    position(:, k) = limits(1) + part * diff (limits);
    if (strcmp (ax.(["xyz"(k), "scale"]), "log"))
      limits = log_limits (limits);
      position(:, k) = limits(1) * (limits(2) / limits(1)) .^ part;
    end
  end
end
