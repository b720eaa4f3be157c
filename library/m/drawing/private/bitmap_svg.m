% svg = bitmap_svg (colours, opacity, first, last)
%
% An image of three planes, stretched from the outer corner of its first pixel to that of
% its last.  A NaN pixel is transparent.
function svg = bitmap_svg (colours, opacity, first, last)
  svg = "";
  if (isempty (colours) || ~all (isfinite ([first, last])))
    return;
  end
  opacity = im2double (merge (isequal (size (opacity), size (colours)(1:2)), opacity, opacity(1)));
  pixels = cat (3, uint8 (colours * merge (isfloat (colours), 255, 1)),
                uint8 (255 * opacity .* ~isnan (colours(:, :, 1))));
  % PDF viewers smooth an image whatever it asks for, so few pixels are repeated to stay sharp.
  repeats = max (floor (256 ./ size (pixels)(1:2)), 1);
  if (any (repeats > 1))
    pixels = repelem (pixels, repeats(1), repeats(2));
  end
  svg = embedded_png (pixels, first, last, true);
end
