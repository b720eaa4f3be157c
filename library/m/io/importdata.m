% a = importdata (file)
% a = importdata (file, delimiter, header_rows)
% [a, delimiter, header_rows] = importdata (...)
%
% Read a file according to its kind: saved variables, an image, a sound, or a table in text.
% A table of numbers alone gives a matrix, with NA for what is missing. One with headings gives
% a struct: data, textdata, and colheaders or rowheaders. Text with no table gives its lines.
function [a, delimiter, header_rows] = importdata (file, delimiter = "", header_rows = [])
  if nargin < 1
    print_usage ();
  elseif ! ischar (file)
    error ("importdata: FNAME must be a string");
  elseif ! (ischar (delimiter) && numel (do_string_escapes (delimiter)) <= 1)
    error ("importdata: DELIMITER must be a single character");
  elseif nargin > 2 && ! (isnumeric (header_rows) && isscalar (header_rows) && header_rows >= 0 ...
                          && header_rows == fix (header_rows))
    error ("importdata: HEADER_ROWS must be an integer >= 0");
  end
  [~, ~, extension] = fileparts (file);
  switch lower (extension)
    case ".mat"
      a = load (file);
      if isstruct (a) && numfields (a) == 1
        a = struct2cell (a){1};
      end
    case {".bmp", ".gif", ".ico", ".jpg", ".jpeg", ".pbm", ".pgm", ".png", ".pnm", ".ppm", ...
          ".tif", ".tiff"}
      [a.cdata, a.colormap, a.alpha] = imread (file);
    case {".au", ".snd", ".flac", ".ogg", ".wav", ".wave"}
      [a.data, a.fs] = audioread (file);
    case {".xls", ".xlsx", ".ods"}
      a = xlsread (file);
    case {".avi", ".wk1"}
      error ("importdata: files of the kind %s cannot be read", extension);
    otherwise
      [a, delimiter, header_rows] = __import_table__ (file, do_string_escapes (delimiter), ...
                                                      header_rows);
      return;
  end
  [delimiter, header_rows] = deal (NaN, 0);
end
