% imwrite (pixels, file)
% imwrite (indices, map, file)
% imwrite (..., format, "Quality", percent, "Alpha", opacity)
%
% Write an image as PNG, JPEG or BMP: by default, as the file's extension says.  Floating
% point intensities run from 0 to 1.
function imwrite (pixels, varargin)
  if (nargin > 2 && isnumeric (varargin{1}))
    pixels = ind2rgb (pixels, varargin{1});
    varargin(1) = [];
  end
  if (isempty (varargin) || ~ischar (varargin{1}))
    print_usage ();
  elseif (~(isnumeric (pixels) || islogical (pixels)) || isempty (pixels) || ndims (pixels) > 3
          || ~any (size (pixels, 3) == [1, 3]))
    error ("imwrite: the image must be a matrix, or have three planes");
  end
  file = tilde_expand (varargin{1});
  has_format = mod (numel (varargin), 2) == 0;
  [~, ~, extension] = fileparts (file);
  format = lower (merge (has_format, varargin{1 + has_format}, extension(2:end)));
  [~, quality, opacity] = parseparams (varargin(2+has_format:end), "Quality", 75, "Alpha", []);

  type = merge (isa (pixels, "uint16") && strcmp (format, "png"), "uint16", "uint8");
  planes = cat (3, as_class (pixels, type), as_class (opacity, type));
  write_bytes ("imwrite", file, __encode_image__ (planes, format, quality));
end

function x = as_class (x, type)
  if (~isa (x, type))
    x = cast (im2double (full (x)) * double (intmax (type)), type);
  end
end
