% bytes = __figure_file__ (h, format)
% bytes = __figure_file__ (h, format, extent, scale)
%
% A figure as the contents of a file, or with the format "rgb" as an array of pixels.  Its width
% and height are extent, unless that is empty, and a bitmap has scale pixels for each of those.
function bytes = __figure_file__ (h, format, extent = [], scale = 150 / 96)
  is_vector = any (strcmp (format, {"svg", "pdf", "eps"}));
  svg = figure_svg (h, extent, merge (is_vector, max (scale, 3), scale));
  switch (format)
    case "svg"
      bytes = uint8 (svg);
    case "pdf"
      bytes = __svg_to_pdf__ (svg);
    case "eps"
      bytes = uint8 (__svg_to_eps__ (svg));
    case "rgb"
      bytes = __svg_to_pixels__ (svg, scale);
    case "gif"
      bytes = __encode_gif__ (__svg_to_pixels__ (svg, scale), [], 0, 1);
    otherwise
      bytes = __encode_image__ (__svg_to_pixels__ (svg, scale), format, 90);
  end
end
