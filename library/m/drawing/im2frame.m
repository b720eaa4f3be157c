% frame = im2frame (rgb)
% frame = im2frame (indices, map)
%
% Make a frame for movie from an image, or one from each along the fourth dimension.
function frame = im2frame (pixels, map = [])
  if (nargin < 1)
    print_usage ();
  elseif (ndims (pixels) > 4 || size (pixels, 3) ~= merge (isempty (map), 3, 1))
    error ("im2frame: the image must have three planes, or one plane and a colormap");
  elseif (~isempty (map))
    pixels = double (pixels) + isinteger (pixels);
  end
  frame = struct ("cdata", num2cell (pixels, 1:3)(:), "colormap", map);
end
