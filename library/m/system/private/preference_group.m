% [members, names, prefs] = preference_group (caller, group, names)
%
% Check the arguments of a preference function.  Return the group as a struct, the
% names as a cell array, and all the preferences.
function [members, names, prefs] = preference_group (caller, group, names)
  if (~ischar (group))
    error ("%s: GROUP must be a string", caller);
  elseif (~ischar (names) && ~iscellstr (names))
    error ("%s: PREF must be a string or cell array of strings", caller);
  end
  names = cellstr (names);
  prefs = preference_file ();
  members = struct ();
  if (isfield (prefs, group))
    members = prefs.(group);
  end
end
