function settings = with_defaults (caller, settings, options)
  % settings = with_defaults (caller, defaults, options)
  %
  % Replace each default by the option of the same name, where that is set.

  if (isempty (options))
    return;
  elseif (! isstruct (options))
    error ("%s: OPTIONS must be a structure", caller);
  end
  for [value, name] = options
    if (isfield (settings, name) && ! isempty (value))
      settings.(name) = value;
    end
  end
end
