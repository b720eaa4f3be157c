% hsv = rgb2hsv (rgb)
%
% Convert a colour map or an image from red, green and blue to hue, saturation and value.
function hsv = rgb2hsv (rgb)
  if (nargin < 1)
    print_usage ();
  end
  [list, shape] = colour_rows ("rgb2hsv", rgb);
  [value, strongest] = max (list, [], 2);
  chroma = value - min (list, [], 2);
  tilt = sum ((list(:, [2, 3, 1]) - list(:, [3, 1, 2])) .* (strongest == 1:3), 2);
  hue = mod ((2 * (strongest - 1) + tilt ./ chroma) / 6, 1);
  saturation = chroma ./ value;
  hue(chroma == 0) = saturation(chroma == 0) = 0;
  hsv = reshape ([hue, saturation, value], shape);
end
