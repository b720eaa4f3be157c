% [clipped, free] = contents_svg (ax, scene)
%
% What is plotted in axes: that which stays inside their box, and the text.
%
% In space, faces and pieces of lines are painted from the furthest to the nearest.  Where that
% would be slow or wrong the faces become one bitmap, and the rest is drawn where they leave it
% in sight.
function [clipped, free] = contents_svg (ax, scene)
  children = allchild (ax.handle);
  parts = leaves (children(~any (children == [ax.title, ax.xlabel, ax.ylabel, ax.zlabel], 2)));
  parts = [{}, cellfun(@surface_as_patches, parts, "UniformOutput", false){:}];
  types = cellfun (@(part) part.type, parts, "UniformOutput", false);
  scene.lights = parts(strcmp (types, "light"));
  meshes = cell (size (parts));
  for k = find (strcmp (types, "patch"))
    meshes{k} = patch_mesh (parts{k}, ax, scene);
  end
  painted = painted_as_bitmap (meshes, scene);
  clipped = free = "";
  scene.is_hidden = [];
  if (~scene.is_flat && any (painted))
    [clipped, scene.is_hidden] = meshes_bitmap (meshes(painted), scene);
  end
  scene.is_sorted = ~scene.is_flat && ~all (cellfun ("isempty", meshes) | painted);

  pieces = depths = cell (2, numel (parts));
  for k = 1:numel (parts)
    part = parts{k};
    switch (part.type)
      case "line"
        [pieces(:, k), depths(:, k)] = line_pieces (part, ax, scene);
      case "patch"
        if (~painted(k))
          [pieces{1, k}, depths{1, k}] = mesh_pieces (meshes{k}, part, scene);
        elseif (scene.is_flat)
          pieces{1, k} = {meshes_bitmap(meshes(k), scene)};
        end
        [pieces{2, k}, depths{2, k}] = vertex_markers (part, ax, scene);
      case "image"
        pieces{1, k} = {image_svg(part, ax, scene)};
        depths{1, k} = Inf;
      case "text"
        free = [free, placed_text(part, scene)];
    end
  end
  pieces = vertcat (cell (0, 1), pieces{:});
  if (scene.is_sorted)
    [~, order] = sort (vertcat (depths{:}), "descend");
    pieces = pieces(order);
  end
  clipped = [clipped, pieces{:}];
end

function chosen = painted_as_bitmap (meshes, scene)
  chosen = cellfun (@(mesh) ~isempty (mesh) && mesh.can_be_painted, meshes);
  counts = cellfun (@(mesh) rows (mesh.faces), meshes(chosen));
  is_smooth = cellfun (@(mesh) columns (mesh.fill) > 1, meshes(chosen));
  if (scene.is_flat)
    chosen(chosen) = is_smooth | counts > 5000;
  else
    may_cross = nnz (cellfun (@(mesh) ~isempty (mesh.fill), meshes(chosen))) > 1;
    chosen &= any (is_smooth) || sum (counts) > 2500 || may_cross;
  end
end

function [pieces, depths] = line_pieces (part, ax, scene)
  count = min (numel (part.xdata), numel (part.ydata));
  drawn = ":";
  if (count > 20000 && scene.is_plane && strcmp (ax.xscale, "linear")
      && all (strcmp ({part.marker, part.linestyle}, {"none", "-"})))
    pixels = scene.density * diff (scene.box([1, 3]));
    drawn = __thinned_line__ (part.xdata, part.ydata, diff (ax.xlim) / pixels / 2);
  elseif (numel (part.xdata) ~= numel (part.ydata))
    drawn = 1:count;
  end
  data = [part.xdata(drawn)(:), part.ydata(drawn)(:)];
  if (numel (part.zdata) >= max (count, 1))
    data(:, 3) = part.zdata(1:count)(drawn);
  end
  unit = scene.in_cube (data);
  own = @(colour) merge (strcmp (colour, "auto"), part.color, colour);
  pieces = depths = cell (2, 1);
  [pieces{1}, depths{1}] = stroke_pieces (unit, part.color, part, scene);
  [pieces{2}, depths{2}] = marker_pieces (unit, part, own (part.markeredgecolor),
                                          own (part.markerfacecolor), 1, scene);
end

function [pieces, depths] = vertex_markers (part, ax, scene)
  pieces = cell (0, 1);
  depths = [];
  if (~strcmp (part.marker, "none"))
    opacity = merge (ischar (part.facealpha), 1, part.facealpha);
    [pieces, depths] = marker_pieces (scene.in_cube (part.vertices), part,
                                      marker_colours (part, "markeredgecolor", ax),
                                      marker_colours (part, "markerfacecolor", ax), opacity, scene);
  end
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

function svg = image_svg (part, ax, scene)
  corners = scene.project ([__image_edges__(part, "x"); __image_edges__(part, "y")].');
  colours = part.cdata;
  if (~isa (colours, "uint8") || size (colours, 3) ~= 3)
    colours = mapped_colours (reshape (colours, [], size (colours, 3)), part.cdatamapping, ax);
    colours = reshape (colours, rows (part.cdata), columns (part.cdata), 3);
  end
  svg = bitmap_svg (colours, part.alphadata, corners(1, 1:2), corners(2, 1:2));
end
