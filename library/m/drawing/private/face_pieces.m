% [pieces, depths] = face_pieces (part, ax, scene)
%
% A piece of SVG for each face and each marker of a patch, and how far away each is.
function [pieces, depths] = face_pieces (part, ax, scene)
  pieces = cell (0, 1);
  depths = zeros (0, 1);
  if (isempty (part.faces) || isempty (part.vertices))
    return;
  end
  % A face with fewer corners than the others ends in NaN, which repeats its last corner.
  faces = part.faces;
  for k = find (any (isnan (faces), 1))
    faces(:, k) = merge (isnan (faces(:, k)), faces(:, max (k - 1, 1)), faces(:, k));
  end
  points = scene.project (on_log_floor (part.vertices, ax));
  corner = @(axis) reshape (points(faces, axis), size (faces));
  fill = face_colours (part, part.facecolor, faces, ax);
  stroke = merge (strcmp (part.linestyle, "none"), "none",
                  face_colours (part, part.edgecolor, faces, ax));

  if (ischar (fill) && rows (faces) == 1)
    [pieces, depths] = stroke_pieces (points(faces([1:end, 1]), :), stroke, part, scene);
  elseif (~ischar (fill) || ~ischar (stroke))
    if (~ischar (fill) && ~isempty (scene.lights) && ~strcmp (part.facelighting, "none"))
      fill = lit (fill, part, faces, scene);
    end
    opacity = @(alpha) merge (ischar (alpha), 1, alpha);
    extra = sprintf ('%s fill-opacity="%g" stroke-opacity="%g"',
                     stroke_attributes (part.linewidth, part.linestyle), opacity (part.facealpha),
                     opacity (part.edgealpha));
    if (ischar (stroke) && rows (faces) > 1 && opacity (part.facealpha) == 1)
      % An edge of the face's own colour hides the seams that smoothing leaves between faces.
      [stroke, extra] = deal (fill, 'stroke-width="0.6"');
    end
    corners = reshape ([corner(1); corner(2)], rows (faces), []);
    shape = ['<polygon points="', repmat("%.2f,%.2f ", 1, columns (faces)), '"'];
    [pieces, drawn] = painted_shapes (shape, corners, fill, stroke, extra);
    depths = mean (corner (3)(drawn, :), 2);
    if (scene.is_flat && isfield (part, "meshstyle"))
      [~, order] = sort (depths, "descend");
      pieces = pieces(order);
    end
  end

  [marks, mark_depths] = marker_pieces (points, part, marker_colours (part, "markeredgecolor", ax),
                                        marker_colours (part, "markerfacecolor", ax),
                                        part.facealpha);
  pieces = [pieces; marks];
  depths = [depths; mark_depths];
end

% On a logarithmic axis, a bar that starts at zero starts at the bottom.
function vertices = on_log_floor (vertices, ax)
  for axis = find (strcmp ({ax.xscale, ax.yscale}, "log"))
    vertices(vertices(:, axis) == 0, axis) = ax.(["xy"(axis), "lim"])(1);
  end
end

function rgb = face_colours (part, setting, faces, ax)
  values = part.facevertexcdata;
  if (~ischar (setting) || strcmp (setting, "none"))
    rgb = setting;
    return;
  elseif (isempty (values))
    rgb = "none";
    return;
  elseif (rows (values) == rows (part.vertices) && strcmp (setting, "interp"))
    values = reshape (mean (reshape (values(faces, :), [size(faces), columns(values)]), 2),
                      rows (faces), []);
  elseif (rows (values) == rows (part.vertices) && rows (values) ~= rows (faces))
    values = values(faces(:, 1), :);
  end
  rgb = mapped_colours (values, part.cdatamapping, ax);
end

function rgb = marker_colours (part, name, ax)
  rgb = part.(name);
  if (strcmp (rgb, "auto"))
    rgb = part.edgecolor;
  end
  if (ischar (rgb) && ~strcmp (rgb, "none") && ~isempty (part.facevertexcdata))
    rgb = mapped_colours (part.facevertexcdata, part.cdatamapping, ax);
  end
end

function rgb = lit (rgb, part, faces, scene)
  vertices = postpad (part.vertices, 3, 0, 2);
  unit = [scene.to_unit(vertices(:, 1), 1), scene.to_unit(vertices(:, 2), 2), ...
          scene.to_unit(vertices(:, 3), 3)];
  at = @(k) unit(faces(:, min (k, end)), :);
  normals = cross (at (3) - at (1), at (4) - at (2), 2);
  to_viewer = -scene.rotation(:, 3);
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
  rgb = min (rgb .* (part.ambientstrength + part.diffusestrength * diffuse)
             + part.specularstrength * specular, 1);
end
