% dlmwrite (file, x)
% dlmwrite (file, x, delimiter, blank_rows, blank_columns)
% dlmwrite (file, x, ..., "-append", option, value, ...)
%
% Write a matrix as text to a named file or an open one. The options are "delimiter" (by default
% a comma), "roffset" and "coffset" (the blank rows and columns), "newline" (text, "unix", "pc" or
% "mac"), "precision" (a printf conversion or a number of digits) and "append" ("on" or "off").
function dlmwrite (file, x, varargin)
  if nargin < 2
    print_usage ();
  elseif ! (isnumeric (x) || islogical (x) || ischar (x))
    error ("dlmwrite: the data must be a numeric or character array");
  end
  options = read_options (varargin, merge (ischar (x), "%c", "%.16g"));
  fid = file;
  if ischar (file)
    [fid, reason] = fopen (file, merge (options.append, "a", "w"));
    if fid < 0
      error ("dlmwrite: cannot open '%s': %s", file, reason);
    end
  end
  unwind_protect
    write_table (fid, x(:, :), options);
  unwind_protect_cleanup
    if ischar (file)
      fclose (fid);
    end
  end
end

function options = read_options (words, precision)
  options = struct ("delimiter", ",", "roffset", 0, "coffset", 0, "newline", "\n", ...
                    "precision", precision, "append", "off");
  unnamed = {"delimiter", "roffset", "coffset"};
  k = 1;
  while k <= numel (words)
    if strcmpi (words{k}, "-append")
      options.append = "on";
    elseif ischar (words{k}) && isfield (options, lower (words{k})) && k < numel (words)
      options.(lower (words{k})) = words{k + 1};
      k++;
    elseif ! isempty (unnamed)
      options.(unnamed{1}) = words{k};
      unnamed(1) = [];
    else
      error ("dlmwrite: argument %d is not an option", k + 2);
    end
    k++;
  end

  if ! any (strcmpi (options.append, {"on", "off"}))
    error ("dlmwrite: \"append\" must be \"on\" or \"off\"");
  elseif ! (ischar (options.delimiter) && ischar (options.newline))
    error ("dlmwrite: the delimiter and the newline must be text");
  end
  options.append = strcmpi (options.append, "on");
  endings = struct ("unix", "\n", "pc", "\r\n", "mac", "\r");
  if isfield (endings, lower (options.newline))
    options.newline = endings.(lower (options.newline));
  end
  if isnumeric (options.precision)
    options.precision = sprintf ("%%.%dg", options.precision);
  end
end

function write_table (fid, x, options)
  as_template = @(text) strrep (text, "%", "%%");
  [delimiter, ending] = deal (as_template (options.delimiter), as_template (options.newline));
  [field, width, x] = deal (options.precision, columns (x), full (x).');
  if iscomplex (x)
    field = [field, regexprep(field, '^%\+?', "%+"), "i"];
    x = [real(x(:)), imag(x(:))].';
  end
  blank_row = [repmat(delimiter, 1, options.coffset + width - 1), ending];
  row = [repmat(delimiter, 1, options.coffset), repmat([field, delimiter], 1, width - 1), field];
  fprintf (fid, do_string_escapes (repmat (blank_row, 1, options.roffset)));
  if isempty (x)
    row = "";
  end
  fprintf (fid, ["", do_string_escapes([row, ending])], x);
end
