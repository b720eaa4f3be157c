% info = imfinfo (file)
%
% The name, size in bytes, format, width, height, bit depth and colour type of an image file.
function info = imfinfo (file)
  if (nargin < 1)
    print_usage ();
  end
  [pixels, format, found] = read_image ("imfinfo", file);
  info = struct ("Filename", found, "FileSize", stat (found).size, "Format", format,
                 "Width", columns (pixels), "Height", rows (pixels), "BitDepth",
                 8 * sizeof (pixels(1)),
                 "ColorType", merge (size (pixels, 3) < 3, "grayscale", "truecolor"));
end
