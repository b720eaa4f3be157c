% parts = surface_as_patches (part)
%
% A surface as patches: one, or a second for its edges if only rows or columns have them.  Any
% other part stays as it is.
function parts = surface_as_patches (part)
  parts = {part};
  if (~strcmp (part.type, "surface"))
    return;
  end
  z = part.zdata;
  x = merge (isvector (part.xdata) && ~size_equal (part.xdata, z), part.xdata(:).', part.xdata);
  y = merge (isvector (part.ydata) && ~size_equal (part.ydata, z), part.ydata(:), part.ydata);
  fits = @(v) all (size (v) == size (z) | size (v) == 1);
  if (isempty (z) || ~fits (x) || ~fits (y))
    parts = {};
    return;
  end
  [x, y] = deal (x + zeros (size (z)), y + zeros (size (z)));
  c = merge (isempty (part.cdata), z, part.cdata);
  c = double (merge (size (c, 3) == 3, im2double (c), c));
  if (strcmp (part.facecolor, "texturemap"))
    % Each pixel of a texture, up to about as many as can be seen, gets a face.
    counts = max (min (size (c)(1:2), 400) + 1, size (z));
    [x, y, z] = deal (resampled (x, counts), resampled (y, counts), resampled (z, counts));
    [part.facecolor, part.edgecolor] = deal ("flat", "none");
  end
  nearest = @(have, want) merge (have >= want - 1 && have <= want, min (1:want, have),
                                 round (linspace (1, have, want)));
  c = c(nearest (rows (c), rows (z)), nearest (columns (c), columns (z)), :);
  height = rows (z);
  part.type = "patch";
  part.vertices = [x(:), y(:), z(:)];
  part.faces = ((1:height-1).' + height * (0:columns (z) - 2))(:) + [0, height, height + 1, 1];
  part.facevertexcdata = reshape (c, numel (z), []);
  parts = {part};
  if (~strcmp (part.meshstyle, "both"))
    index = reshape (1:numel (z), size (z));
    index = merge (part.meshstyle(1) == "r", index.', index);
    [part.faces, part.facecolor] = deal ([index(1:end-1, :)(:), index(2:end, :)(:)], "none");
    parts{1}.edgecolor = "none";
    parts{2} = part;
  end
end

function m = resampled (m, counts)
  m = interp2 (m, linspace (1, columns (m), counts(2)), linspace (1, rows (m), counts(1)).');
end
