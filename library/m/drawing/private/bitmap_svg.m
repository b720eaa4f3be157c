% svg = bitmap_svg (colours, opacity, first, last)
%
% An image of three planes, stretched from the outer corner of its first pixel to that of
% its last.  A NaN pixel is transparent.
function svg = bitmap_svg (colours, opacity, first, last)
  svg = "";
  if (isempty (colours) || ~all (isfinite ([first, last])))
    return;
  end
  pixels = uint8 (255 * cat (3, colours, im2double (opacity) .* ~isnan (colours(:, :, 1))));
  % PDF viewers smooth an image whatever it asks for, so few pixels are repeated to stay sharp.
  repeats = max (floor (256 ./ size (pixels)(1:2)), 1);
  png = __encode_image__ (repelem (pixels, repeats(1), repeats(2)), "png");
  svg = sprintf (['<image width="1" height="1" preserveAspectRatio="none" ', ...
                  'transform="matrix(%.3f 0 0 %.3f %.3f %.3f)" ', ...
                  'image-rendering="optimizeSpeed" style="image-rendering:pixelated" ', ...
                  'href="data:image/png;base64,%s"/>\n'],
                 last - first, first, base64_encode (png));
end
