% scene = axes_scene (ax, box)
%
% How the data of axes maps into a box.  Data goes to the unit cube, and the cube, turned
% by the view, to rows of [x, y, depth]; a plane plot is the view from above.  The fields
% are to_unit (values, axis), from_unit (points), project (points), box, rotation and is_flat.
function scene = axes_scene (ax, box)
  [azimuth, elevation] = deal (ax.view(1), ax.view(2));
  rotation = [cosd(azimuth), sind(azimuth), 0;
              sind(elevation) * [sind(azimuth), -cosd(azimuth)], -cosd(elevation);
              cosd(elevation) * [-sind(azimuth), cosd(azimuth)], -sind(elevation)].';
  sides = ones (1, 3);
  if (strcmp (ax.dataaspectratiomode, "manual"))
    sides = [diff(ax.xlim), diff(ax.ylim), diff(ax.zlim)] ./ ax.dataaspectratio(:).';
  elseif (strcmp (ax.plotboxaspectratiomode, "manual"))
    sides = ax.plotboxaspectratio(:).';
  end
  turned = sides.' / max (sides) .* rotation;
  natural = sum (abs (turned(:, 1:2)), 1);
  zoom = (box(3:4) - box(1:2)) ./ natural;
  if (strcmp (ax.dataaspectratiomode, "manual") || strcmp (ax.plotboxaspectratiomode, "manual"))
    zoom(:) = min (zoom);
  end
  centre = (box(1:2) + box(3:4)) / 2;
  matrix = turned .* [zoom, 1];

  scene.rotation = rotation;
  scene.is_flat = nnz (abs (rotation(:, 3)) > 1e-9) == 1;
  scene.box = [centre - natural .* zoom / 2, centre + natural .* zoom / 2];
  to_unit = scene.to_unit = @(values, axis) unit_position (ax, "xyz"(axis), values);
  from_unit = scene.from_unit = @(points) (points - 0.5) * matrix + [centre, 0];
  % The coordinate that points at the viewer of a flat plot must not hide a point by being NaN.
  is_seen = any (abs (rotation(:, 1:2)) > 1e-9, 2).';
  scene.project = @(points) from_unit (unit_points (points, to_unit, is_seen));
end

function unit = unit_points (points, to_unit, is_seen)
  points(:, end+1:3) = 0;
  unit = [to_unit(points(:, 1), 1), to_unit(points(:, 2), 2), to_unit(points(:, 3), 3)];
  unit(~isfinite (unit) & ~is_seen) = 0;
end

function unit = unit_position (ax, axis, values)
  limits = ax.([axis, "lim"]);
  if (strcmp (ax.([axis, "scale"]), "log"))
    limits(1) = merge (limits(1) > 0, limits(1), limits(2) / 1000);
    limits = log (limits);
    values = log (merge (values > 0, values, NaN));
  end
  unit = (values - limits(1)) / (limits(2) - limits(1));
  % Far-off points are brought within the range that renderers handle.
  far = isfinite (unit) & abs (unit) > 1e4;
  unit(far) = 1e4 * sign (unit(far));
  if (strcmp (ax.([axis, "dir"]), "reverse"))
    unit = 1 - unit;
  end
end
