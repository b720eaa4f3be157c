% part = surface_as_patch (part)
%
% Give the properties of a surface the faces, vertices and colours that a patch has.
function part = surface_as_patch (part)
  z = part.zdata;
  x = merge (isvector (part.xdata), part.xdata(:).', part.xdata) + zeros (size (z));
  y = merge (isvector (part.ydata), part.ydata(:), part.ydata) + zeros (size (z));
  c = double (merge (size (part.cdata, 3) == 3, im2double (part.cdata), part.cdata));
  c = c(round (linspace (1, rows (c), rows (z))), round (linspace (1, columns (c), columns (z))),
        :);
  if (strcmp (part.facecolor, "interp") && strcmp (part.edgecolor, "none"))
    % A face has one colour, so a smooth surface is cut into small faces.
    while (any (numel (z) == 4:4000))
      [x, y, z, c] = deal (halved (x), halved (y), halved (z), halved (c));
    end
  end
  height = rows (z);
  part.vertices = [x(:), y(:), z(:)];
  part.faces = ((1:height-1).' + height * (0:columns (z) - 2))(:) + [0, height, height + 1, 1];
  part.facevertexcdata = reshape (c, numel (z), []);
end

function m = halved (m)
  [i, j] = deal (1:0.5:rows (m), 1:0.5:columns (m));
  m = (m(floor (i), :, :) + m(ceil (i), :, :)) / 2;
  m = (m(:, floor (j), :) + m(:, ceil (j), :)) / 2;
end
