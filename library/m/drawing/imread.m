% [pixels, map, opacity] = imread (file)
%
% Read a PNG, JPEG or BMP file as a grey matrix or three colour planes of uint8 or uint16.
% A palette is applied on reading, so map is empty.
function [pixels, map, opacity] = imread (file, ~)
  if (nargin < 1)
    print_usage ();
  end
  pixels = read_image ("imread", file);
  map = opacity = [];
  if (mod (size (pixels, 3), 2) == 0)
    opacity = pixels(:, :, end);
    pixels = pixels(:, :, 1:end-1);
  end
end
