function [table, results] = __option_table__ (caller, table, args)
  % [table, results] = __option_table__ (caller, table, args)
  %
  % List, read or set a row of a table of names and values, for lsode_options and
  % its like. Each word of a name may be abbreviated.

  results = {};
  if (numel (args) > 2)
    error ("Octave:invalid-fun-call", "Invalid call to %s", caller);
  elseif (isempty (args))
    for row = table'
      printf ("  %-50s  %s\n", row{1}, num2str (row{2}(:)', 6));
    end
    return;
  elseif (! ischar (args{1}))
    error ("%s: the name of an option must be text", caller);
  end

  row = find (strcmp (table(:,1), args{1}), 1);
  if (isempty (row))
    pattern = ["^", regexprep(regexptranslate ("escape", strtrim (args{1})), '\s+', '\\w* ')];
    row = find (! cellfun ("isempty", regexpi (table(:,1), pattern, "once")), 1);
  end
  if (isempty (row))
    error ("%s: no match for '%s'", caller, args{1});
  elseif (isscalar (args))
    results = table(row,2);
  elseif (ischar (args{2}) != ischar (table{row,2}))
    error ("%s: wrong type of value for '%s'", caller, table{row,1});
  else
    table{row,2} = args{2};
  end
end
