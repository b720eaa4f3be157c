% rgb = hsv2rgb (hsv)
%
% Convert a colour map or an image from hue, saturation and value to red, green and blue.
function rgb = hsv2rgb (hsv)
  if (nargin < 1)
    print_usage ();
  end
  [list, shape] = colour_rows ("hsv2rgb", hsv);
  sector = mod (6 * list(:, 1) + [5, 3, 1], 6);
  lacking = min (max (min (sector, 4 - sector), 0), 1);
  rgb = reshape (list(:, 3) .* (1 - list(:, 2) .* lacking), shape);
end
