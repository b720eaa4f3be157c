% [pieces, depths] = mesh_pieces (mesh, part, scene)
%
% A piece of SVG for each face of a mesh from patch_mesh, and how far away each is.
function [pieces, depths] = mesh_pieces (mesh, part, scene)
  pieces = cell (0, 1);
  depths = zeros (0, 1);
  if (isempty (mesh))
    return;
  end
  faces = mesh.faces;
  [fill, stroke] = deal (face_rows (mesh.fill), face_rows (mesh.stroke));
  corner = @(axis) reshape (mesh.points(faces, axis), size (faces));
  if (rows (faces) == 1 && (ischar (fill) || any (isnan (corner (1)))))
    [pieces, depths] = stroke_pieces (mesh.unit(faces([1:end, 1]), :), stroke, part, scene);
    return;
  end
  extra = sprintf ('%s fill-opacity="%g" stroke-opacity="%g"',
                   stroke_attributes (part.linewidth, part.linestyle), mesh.opacity);
  if (ischar (stroke) && rows (faces) > 1 && mesh.opacity(1) == 1)
    % An edge of the face's own colour hides the seams that smoothing leaves between faces.
    [stroke, extra] = deal (fill, 'stroke-width="0.6"');
  end
  corners = reshape ([corner(1); corner(2)], rows (faces), []);
  depths = mean (corner (3), 2) - 0.02 * (columns (faces) == 2);
  if (~isempty (scene.is_hidden))
    corners(scene.is_hidden ([mean(corner (1), 2), mean(corner (2), 2), depths]), 1) = NaN;
  end
  shape = ['<polygon points="', repmat("%.2f,%.2f ", 1, columns (faces)), '"'];
  [pieces, drawn] = painted_shapes (shape, corners, fill, stroke, extra);
  depths = depths(drawn);
  if (scene.is_flat && isfield (part, "meshstyle"))
    [~, order] = sort (depths, "descend");
    pieces = pieces(order);
  end
end

function rgb = face_rows (colours)
  rgb = "none";
  if (~isempty (colours))
    rgb = reshape (mean (colours, 2), [], 3);
  end
end
