function name = matching_option (options, name)
  % name = matching_option (options, name)
  %
  % The field of options that name spells in any case or abbreviates, or "".

  known = fieldnames (options);
  matches = known(strcmpi (known, name));
  if (isempty (matches))
    matches = known(strncmpi (known, name, max (numel (name), 1)));
  end
  if (numel (matches) > 1)
    error ("the option '%s' is ambiguous: %s", name, strjoin (matches', ", "));
  end
  name = "";
  if (isscalar (matches))
    name = matches{1};
  end
end
