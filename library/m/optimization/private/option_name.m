function name = option_name (caller, name)
  % name = option_name (caller, name)
  %
  % The full name of the known option that name abbreviates, in any case.

  known = __all_opts__ ();
  matches = known(strcmpi (known, name));
  if (isempty (matches))
    matches = known(strncmpi (known, name, max (numel (name), 1)));
  end
  if (isempty (matches))
    warning ("%s: unrecognized option: '%s'", caller, name);
  elseif (isscalar (matches))
    name = matches{1};
  else
    error ("%s: ambiguous option: '%s' (%s)", caller, name, strjoin (matches', ", "));
  end
end
