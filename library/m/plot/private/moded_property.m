% result = moded_property (name, args)
%
% Set or read a property of axes, or its mode.  The result is a cell with the value read.
function result = moded_property (name, args)
  [ax, args] = target_axes (name, args);
  result = {};
  if (isempty (args))
    result = {get(ax, name)};
  elseif (~isscalar (args))
    error ("Octave:invalid-fun-call", "Invalid call to %s: too many arguments", name);
  elseif (~ischar (args{1}))
    set (ax, name, args{1});
  elseif (strcmpi (args{1}, "mode"))
    result = {get(ax, [name, "mode"])};
  elseif (any (strcmpi (args{1}, {"auto", "manual"})))
    set (ax, [name, "mode"], args{1});
  elseif (any (strcmpi (args{1}, {"tight", "padded", "tickaligned"})))
    set (ax, [name, "itmethod"], args{1}, [name, "mode"], "auto");
  else
    set (ax, name, args{1});
  end
end
