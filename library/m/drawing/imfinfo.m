% info = imfinfo (file)
%
% For each picture in an image file: the file's name, date, size in bytes and format, and the
% picture's width, height, bit depth, colour type and colour map.
function info = imfinfo (file, ~)
  if (nargin < 1)
    print_usage ();
  end
  [frames, maps, format, found] = read_image ("imfinfo", file);
  status = stat (found);
  for k = 1:numel (frames)
    pixels = frames{k};
    kind = merge (isempty (maps{k}), merge (size (pixels, 3) < 3, "grayscale", "truecolor"),
                  "indexed");
    info(k, 1) = struct ("Filename", found,
                         "FileModDate", strftime ("%e-%b-%Y %H:%M:%S", localtime (status.mtime)),
                         "FileSize", status.size, "Format", format, "Width", columns (pixels),
                         "Height", rows (pixels),
                         "BitDepth", merge (islogical (pixels), 1, 8 * sizeof (pixels(1))),
                         "ColorType", kind, "Colormap", im2double (maps{k}(:, 1:min (3, end))));
  end
end
