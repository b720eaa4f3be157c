% print (file)
% print (h, file, option, ...)
% rgb = print ("-RGBImage")
%
% Save a figure as a picture.  The format comes from the file's extension, or from an option such
% as -dpng: svg, pdf, eps, png, jpg, gif, tiff, bmp or ppm.  -rN sets the dots per inch of a bitmap
% (150), and -SW,H the size in pixels.
function rgb = print (varargin)
  options = print_options (varargin);
  bytes = __figure_file__ (options.figure, options.format, options.size, options.scale);
  if (strcmp (options.format, "rgb"))
    rgb = bytes;
  else
    write_bytes ("print", options.file, bytes);
  end
end

function options = print_options (args)
  options = struct ("figure", get (0, "currentfigure"), "file", "", "format", "", "size", [],
                    "scale", 150 / 96);
  for k = 1:numel (args)
    arg = args{k};
    if (isnumeric (arg))
      options.figure = ancestor (arg, "figure");
    elseif (~ischar (arg))
      error ("print: the arguments must be strings or a figure handle");
    elseif (strcmpi (arg, "-RGBImage"))
      options.format = "rgb";
    elseif (strncmp (arg, "-d", 2))
      options.format = regexprep (lower (arg(3:end)), '(cairo|alpha|crop|write|16m|256|(?<=ps)c?2?|(?<=tiff)n)$', "");
    elseif (~isempty (regexp (arg, '^-r\d+$', "once")))
      options.scale = merge (strcmp (arg, "-r0"), 1, str2double (arg(3:end)) / 96);
    elseif (~isempty (regexp (arg, '^-f\d+$', "once")))
      options.figure = str2double (arg(3:end));
    elseif (strncmp (arg, "-S", 2))
      options.size = sscanf (arg, "-S%f,%f").';
      options.scale = 1;
    elseif (~strncmp (arg, "-", 1))
      options.file = tilde_expand (arg);
    end
  end
  if (~isscalar (options.figure) || ~isfigure (options.figure))
    error ("print: no figure to print");
  elseif (~any (numel (options.size) == [0, 2]) || any (options.size <= 0))
    error ("print: the size must be given as -SWIDTH,HEIGHT");
  elseif (~strcmp (options.format, "rgb"))
    options = with_file_format (options);
  end
end

function options = with_file_format (options)
  [~, ~, extension] = fileparts (options.file);
  if (isempty (options.format))
    options.format = lower (extension(2:end));
  end
  formats = {"svg", "pdf", "eps", "ps", "png", "jpg", "jpeg", "gif", "tif", "tiff", "bmp", "ppm"};
  options.format = regexprep (options.format, '^epsc2?$', "eps");
  if (isempty (options.file))
    error ("print: printers are not supported: give the name of a file");
  elseif (isempty (options.format))
    options.format = "ps";
  elseif (~any (strcmp (options.format, formats)))
    error ("print: the format '%s' is not supported: use one of %s", options.format,
           strjoin (formats, ", "));
  end
  if (isempty (extension))
    options.file = [options.file, ".", strrep(strrep (options.format, "jpeg", "jpg"), "tiff", "tif")];
  end
  options.format = merge (strcmp (options.format, "ps"), "eps", options.format);
end
