% [y, map] = cmunique (x, map)
% [y, map] = cmunique (image)
%
% Index an image with a map in which no colour is repeated.  y is uint8 if that holds it, or double.
function [y, map] = cmunique (x, map)
  if (nargin < 1)
    print_usage ();
  elseif (nargin == 1)
    map = repmat (reshape (im2double (x), [], size (x, 3)), 1, 3 / size (x, 3));
    x = reshape (1:rows (map), rows (x), columns (x));
  elseif (~iscolormap (map))
    error ("cmunique: MAP must be a valid colormap");
  end
  [map, ~, place] = unique (map, "rows");
  y = reshape (place(double (x) + ~isfloat (x)), size (x));
  if (rows (map) <= 256)
    y = uint8 (y - 1);
  end
end
