% name = property_name (caller, object, given)
%
% The property that a name stands for, in any case and perhaps shortened.
function name = property_name (caller, object, given)
  name = lower (given);
  if (isfield (object, name))
    return;
  end
  aliases = struct ("innerposition", "position", "activepositionproperty", "positionconstraint",
                    "uicontextmenu", "contextmenu");
  if (isfield (aliases, name))
    name = aliases.(name);
  end
  names = fieldnames (object);
  names = names(strncmp (names, name, max (numel (name), 1)));
  if (isempty (names))
    error ("%s: unknown %s property %s", caller, object.type, given);
  elseif (~isscalar (names))
    error ("%s: ambiguous %s property name %s: it may be %s", caller, object.type, given,
           strjoin (names.', ", "));
  end
  name = names{1};
end
