% svg = embedded_png (pixels, first, last, is_blocky)
%
% An SVG image of uint8 planes, stretched from the outer corner of its first pixel to that of
% its last.
function svg = embedded_png (pixels, first, last, is_blocky)
  style = merge (is_blocky, 'image-rendering="optimizeSpeed" style="image-rendering:pixelated" ', "");
  svg = [sprintf(['<image width="1" height="1" preserveAspectRatio="none" ', ...
                  'transform="matrix(%.4f 0 0 %.4f %.4f %.4f)" '], last - first, first), style, ...
         'href="data:image/png;base64,', base64_encode(__encode_image__ (pixels, "png")), '"/>', "\n"];
end
