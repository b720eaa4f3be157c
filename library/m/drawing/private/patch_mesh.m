% mesh = patch_mesh (part, ax, scene)
%
% The faces of a patch as __paint_meshes__ takes them, or empty if none shows.  The mesh also has
% its points in the unit cube, and says whether it can be painted so.
function mesh = patch_mesh (part, ax, scene)
  mesh = [];
  faces = part.faces;
  has_edges = ~any (strcmp ({part.edgecolor, part.linestyle}, "none"));
  if (isempty (faces) || isempty (part.vertices) || ~has_edges && strcmp (part.facecolor, "none"))
    return;
  end
  % A face with fewer corners than the others ends in NaN, which repeats its last corner.
  for k = find (any (isnan (faces), 1))
    faces(:, k) = merge (isnan (faces(:, k)), faces(:, max (k - 1, 1)), faces(:, k));
  end
  if (~isindex (faces, rows (part.vertices)))
    warning ("patch: a patch is not drawn, because its faces name vertices that it lacks");
    return;
  end
  unit = scene.in_cube (on_log_floor (part.vertices, ax));
  fill = corner_colours (part, part.facecolor, faces, ax);
  stroke = corner_colours (part, merge (has_edges, part.edgecolor, "none"), faces, ax);
  if (~isempty (fill) && ~isempty (scene.lights) && ~strcmp (part.facelighting, "none"))
    fill = lit (fill, part, unit .* scene.sides, faces, scene);
  end
  if (isempty (fill) && columns (faces) > 2 && (rows (faces) > 1 || columns (stroke) > 1))
    stroke = reshape (stroke + zeros (size (faces)), [], 1, 3);
    faces = [faces(:), faces(:, [2:end, 1])(:)];
  end
  if (~scene.is_flat && strcmp (ax.clipping, "on") && strcmp (part.clipping, "on")
      && rows (faces) > 1)
    [unit, faces] = within_cube (unit, faces);
  end
  opacity = cellfun (@(alpha) merge (ischar (alpha), 1, alpha), {part.facealpha, part.edgealpha});
  is_plain = opacity(1) == 1 && any (strcmp (part.linestyle, {"-", "none"}));
  mesh = struct ("unit", unit, "points", scene.from_unit (unit), "faces", faces, "fill", fill,
                 "stroke", stroke, "width", stroke_width (part.linewidth), "opacity", opacity,
                 "can_be_painted", is_plain && any (columns (faces) == 2:4));
end

% On a logarithmic axis, a bar that starts at zero starts at the bottom.
function vertices = on_log_floor (vertices, ax)
  for axis = find (strcmp ({ax.xscale, ax.yscale}, "log"))
    vertices(vertices(:, axis) == 0, axis) = ax.(["xy"(axis), "lim"])(1);
  end
end

% Faces that lie beyond one side get a corner that is nowhere, and the rest are pressed inside.
function [unit, faces] = within_cube (unit, faces)
  is_beyond = [unit < -1e-9, unit > 1 + 1e-9];
  for side = find (any (is_beyond, 1))
    faces(all (reshape (is_beyond(faces, side), size (faces)), 2), 1) = rows (unit) + 1;
  end
  unit(is_beyond(:, 1:3)) = 0;
  unit(is_beyond(:, 4:6)) = 1;
  unit(end+1, :) = NaN;
end

% Three planes, with one row or a row for each face, and one column or a column for each corner.
function rgb = corner_colours (part, setting, faces, ax)
  values = part.facevertexcdata;
  if (~ischar (setting))
    rgb = reshape (setting, 1, 1, 3);
  elseif (strcmp (setting, "none") || ~any (rows (values) == [1, rows(faces), rows(part.vertices)]))
    rgb = [];
  elseif (rows (values) == rows (part.vertices) && strcmp (setting, "interp"))
    rgb = reshape (mapped_colours (values, part.cdatamapping, ax)(faces, :), [size(faces), 3]);
  elseif (any (rows (values) == [1, rows(faces)]))
    rgb = permute (mapped_colours (values, part.cdatamapping, ax), [1, 3, 2]);
  else
    rgb = permute (mapped_colours (values(faces(:, 1), :), part.cdatamapping, ax), [1, 3, 2]);
  end
end

function rgb = lit (rgb, part, points, faces, scene)
  at = @(k) points(faces(:, min (k, end)), :);
  normals = cross (at (3) - at (1), at (4) - at (2), 2);
  to_viewer = -scene.rotation(:, 3);
  is_smooth = ~strcmp (part.facelighting, "flat");
  if (is_smooth)
    normals = vertex_normals (merge (isnan (normals), 0, normals), points, faces);
  end
  normals .*= sign (normals * to_viewer) ./ max (sqrt (sumsq (normals, 2)), realmin);
  diffuse = specular = 0;
  for k = 1:numel (scene.lights)
    lamp = scene.lights{k};
    to_lamp = lamp.position(:) / norm (lamp.position);
    facing = normals * to_lamp;
    diffuse += max (facing, 0) .* lamp.color;
    mirrored = 2 * facing .* (normals * to_viewer) - to_lamp.' * to_viewer;
    specular += max (mirrored, 0) .^ part.specularexponent .* lamp.color;
  end
  if (is_smooth)
    [diffuse, specular] = deal (diffuse(faces, :), specular(faces, :));
  end
  shaped = @(light) reshape (light, rows (faces), [], 3);
  rgb = rgb .* (part.ambientstrength + part.diffusestrength * shaped (diffuse)) ...
        + part.specularstrength * shaped (specular);
  rgb(rgb > 1) = 1;
end

% Vertices at one place, as along the seam of a sphere, share a normal.
function normals = vertex_normals (of_faces, points, faces)
  [~, ~, place] = unique (round (1e5 * merge (isnan (points), 0, points)) * [1; 2e5 + 1; 4e10 + 3]);
  normals = zeros (rows (points), 3);
  for axis = 1:3
    sums = accumarray (place(faces)(:), repmat (of_faces(:, axis), columns (faces), 1),
                       [max(place), 1]);
    normals(:, axis) = sums(place);
  end
end
