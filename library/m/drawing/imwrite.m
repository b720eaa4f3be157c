% imwrite (pixels, file)
% imwrite (indices, map, file)
% imwrite (..., format, name, value, ...)
%
% Write an image as PNG, JPEG, GIF, TIFF, BMP or PNM: by default, as the file's extension says.
% Floating point intensities run from 0 to 1.  The options are "Quality" (percent) and "Alpha"; and
% for the frames of a GIF, which may lie along the fourth dimension, "DelayTime" (seconds),
% "LoopCount" and "WriteMode" ("overwrite" or "append").
function imwrite (pixels, varargin)
  map = [];
  if (nargin > 2 && isnumeric (varargin{1}))
    [map, varargin] = deal (varargin{1}, varargin(2:end));
  end
  if (isempty (varargin) || ~ischar (varargin{1}))
    print_usage ();
  elseif (~(isnumeric (pixels) || islogical (pixels)) || isempty (pixels) || ndims (pixels) > 4
          || ~any (size (pixels, 3) == [1, 3]))
    error ("imwrite: the image must be a matrix, or have three planes");
  elseif (~isempty (map) && ~iscolormap (map))
    error ("imwrite: invalid MAP for indexed image");
  end
  file = tilde_expand (varargin{1});
  has_format = mod (numel (varargin), 2) == 0;
  [~, ~, extension] = fileparts (file);
  format = lower (merge (has_format, varargin{1 + has_format}, extension(2:end)));
  [~, quality, opacity, delays, repeats, mode, ~, ~] = parseparams (varargin(2+has_format:end),
    "Quality", 75, "Alpha", [], "DelayTime", 0.5, "LoopCount", 0, "WriteMode", "overwrite",
    "Compression", "", "DisposalMethod", "");
  pixels = full (real (pixels));
  appends = strcmpi (mode, "append") && isfile (file);

  if (strcmp (format, "gif"))
    write_gif (file, pixels, map, delays, merge (isinf (repeats), 0, repeats), appends);
    return;
  elseif (appends || size (pixels, 4) > 1)
    error ("imwrite: several pictures in one file are supported only for GIF");
  elseif (strcmp (format, "png") && isempty (opacity) && any (rows (map) == 1:256))
    bytes = __encode_indexed_png__ (as_indices (pixels, map), as_class (map, "uint8"));
  elseif (strcmp (format, "png") && isempty (opacity) && islogical (pixels) && ismatrix (pixels))
    bytes = __encode_indexed_png__ (pixels);
  else
    is_deep = isa (pixels, "uint16") && isempty (map) && any (strcmp (format, {"png", "tif", "tiff"}));
    type = merge (is_deep, "uint16", "uint8");
    if (~isempty (map))
      pixels = ind2rgb (pixels, map);
    end
    bytes = __encode_image__ (cat (3, as_class (pixels, type), as_class (opacity, type)), format,
                              quality);
  end
  write_bytes ("imwrite", file, bytes);
end

function write_gif (file, frames, map, delays, repeats, appends)
  for k = 1:size (frames, 4)
    [pixels, palette] = deal (frames(:, :, :, k), map);
    if (rows (map) > 256)
      [pixels, palette] = deal (as_class (ind2rgb (pixels, map), "uint8"), []);
    elseif (isempty (map))
      [pixels, palette] = deal (as_class (pixels, "uint8"), gray (256));
    else
      pixels = as_indices (pixels, map);
    end
    [bytes, head] = __encode_gif__ (pixels, as_class (palette, "uint8"),
                                    round (100 * delays(min (k, end))), repeats);
    if (appends || k > 1)
      append_frame (file, bytes(head+1:end));
    else
      write_bytes ("imwrite", file, bytes);
    end
  end
end

function append_frame (file, bytes)
  [fid, reason] = fopen (file, "r+");
  if (fid < 0)
    error ("imwrite: cannot open file %s for writing: %s", file, reason);
  end
  is_gif = strcmp (fread (fid, [1, 3], "*char"), "GIF") && fseek (fid, -1, "eof") == 0;
  is_whole = is_gif && fwrite (fid, bytes) == numel (bytes);
  if (fclose (fid) ~= 0 || ~is_whole)
    error ("imwrite: cannot add a frame to %s%s", file, merge (is_gif, "", ", which is not a GIF"));
  end
end

function indices = as_indices (pixels, map)
  indices = uint8 (min (double (pixels) - isfloat (pixels), rows (map) - 1));
end

function x = as_class (x, type)
  if (~isa (x, type))
    x = cast (im2double (x) * double (intmax (type)), type);
  end
end
