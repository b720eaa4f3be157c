% print (file)
% print (h, file, option, ...)
% rgb = print ("-RGBImage")
%
% Save a figure as a picture.  The format comes from the file's extension, or from -dsvg,
% -dpdf, -dpng or -djpg.  -rN sets the dots per inch of a bitmap (150), and -SW,H the size
% in pixels.
function rgb = print (varargin)
  options = print_options (varargin);
  svg = figure_svg (options.figure, options.size);
  switch (options.format)
    case "svg"
      write_bytes ("print", options.file, svg);
    case "pdf"
      write_bytes ("print", options.file, __svg_to_pdf__ (svg));
    case "rgbimage"
      rgb = __svg_to_pixels__ (svg, options.scale);
    otherwise
      imwrite (__svg_to_pixels__ (svg, options.scale), options.file, options.format);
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
      options.format = "rgbimage";
    elseif (strncmp (arg, "-d", 2))
      options.format = regexprep (lower (arg(3:end)), '(cairo|alpha|crop|write)$', "");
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
  elseif (~strcmp (options.format, "rgbimage"))
    options = with_file_format (options);
  end
end

function options = with_file_format (options)
  [~, ~, extension] = fileparts (options.file);
  if (isempty (options.format))
    options.format = lower (extension(2:end));
  end
  if (isempty (options.file) || ~any (strcmp (options.format,
                                              {"svg", "pdf", "png", "jpg", "jpeg"})))
    error ("Octave:undefined-function",
           "print: only files in the formats svg, pdf, png and jpg are supported");
  elseif (isempty (extension))
    options.file = [options.file, ".", strrep(options.format, "jpeg", "jpg")];
  end
end
