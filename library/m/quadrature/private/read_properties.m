function settings = read_properties (caller, settings, pairs)
  % settings = read_properties (caller, defaults, pairs)
  %
  % Override the defaults with pairs of a name, in any case, and a value.

  if (mod (numel (pairs), 2) != 0 || ! iscellstr (pairs(1:2:end)))
    error ("%s: properties must be pairs of a name and a value", caller);
  end
  names = fieldnames (settings);
  for k = 1:2:numel (pairs)
    name = names(strcmpi (names, pairs{k}));
    if (isempty (name))
      error ("%s: unknown property '%s'", caller, pairs{k});
    end
    name = name{1};
    value = pairs{k+1};
    is_number = isnumeric (settings.(name)) && isscalar (settings.(name));
    if (is_number && ! (isnumeric (value) && isscalar (value) && value >= 0))
      error ("%s: %s must be a non-negative number", caller, name);
    elseif (islogical (settings.(name)) && ! (isscalar (value) && isreal (value) && ! ischar (value)))
      error ("%s: %s must be true or false", caller, name);
    end
    settings.(name) = value;
  end
end
