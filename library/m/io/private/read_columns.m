% The work of strread and textread: count columns, from textscan with their older conventions.
function columns = read_columns (caller, text, format, options, count)
  styles = {"shell", "#"; "matlab", "%"; "c++", "//"; "c", {"/*", "*/"}};
  for k = find (strcmpi (options(1:end-1), "commentstyle"))
    if ischar (options{k + 1}) && any (strcmpi (options{k + 1}, styles(:, 1)))
      options{k + 1} = styles{strcmpi(options{k + 1}, styles(:, 1)), 2};
    end
  end
  if strcmp (strtrim (format), "%f")
    format = repmat ("%f", 1, count);
  end
  format = regexprep (format, {'(%\d*)u', '%\*(?=\s|%|$)'}, {"$1d", "%*s"});

  [columns, ~, complaint] = textscan (text, format, options{:});
  if numel (columns) != count
    error ("%s: the number of output variables must match that specified by FORMAT", caller);
  elseif ! isempty (complaint)
    error ("%s: %s", caller, complaint);
  end
  keeps_blanks = any (cellfun ("isempty", options(find (strcmpi (options(1:end-1), "whitespace")) + 1)));
  for k = find (cellfun ("isclass", columns, "cell") & ! keeps_blanks)
    columns{k} = strtrim (columns{k});
  end
end
