function pairs = moving_options (caller, args)
  % pairs = moving_options (caller, args)
  %
  % Turn the trailing arguments of a moving statistic into properties for
  % movfun: a bare dimension and a bare NaN flag get their names.

  pairs = {};
  k = 1;
  while (k <= numel (args))
    if (isnumeric (args{k}))
      pairs(end+1:end+2) = {"dim", args{k}};
    elseif (! ischar (args{k}))
      error ("%s: an option must be a dimension or a name", caller);
    elseif (any (strcmpi (args{k}, {"includenan", "includemissing", "omitnan", "omitmissing"})))
      pairs(end+1:end+2) = {"nancond", args{k}};
    elseif (k < numel (args))
      pairs(end+1:end+2) = args(k:k+1);
      k += 1;
    else
      error ("%s: property '%s' needs a value", caller, args{k});
    end
    k += 1;
  end
end
