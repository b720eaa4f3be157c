% [x, map] = rgb2ind (rgb)
% [x, map] = rgb2ind (r, g, b)
%
% Convert a colour image to indices into a map of all its colours.  The indices count from 0 in the
% smallest of uint8 and uint16 that holds them, or else from 1 as doubles.
function [x, map] = rgb2ind (varargin)
  if (nargin ~= 1 && nargin ~= 3)
    print_usage ();
  elseif (~size_equal (varargin{:}) || size (varargin{1}, 3) * nargin ~= 3 || ndims (varargin{1}) > 4)
    error ("rgb2ind: give an image with three planes, or three planes of one size");
  end
  rgb = cat (3, varargin{:});
  [map, ~, x] = unique (reshape (permute (rgb, [1, 2, 4, 3]), [], 3), "rows");
  map = im2double (map);
  x = reshape (x, size (rgb(:, :, 1, :)));
  if (rows (map) <= 65536)
    x = cast (x - 1, merge (rows (map) <= 256, "uint8", "uint16"));
  end
end
