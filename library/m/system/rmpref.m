% rmpref (group)
% rmpref (group, names)
%
% Remove a group of stored preferences, or some of its members.
function rmpref (group, names)
  if (nargin < 1)
    print_usage ();
  elseif (nargin == 1)
    names = {};
  end
  [members, names, prefs] = preference_group ("rmpref", group, names);
  if (~isfield (prefs, group))
    error ("rmpref: GROUP %s does not exist", group);
  elseif (~all (isfield (members, names)))
    error ("rmpref: preference does not exist in GROUP %s", group);
  elseif (nargin == 1)
    prefs = rmfield (prefs, group);
  else
    prefs.(group) = rmfield (members, names);
  end
  preference_file (prefs);
end
