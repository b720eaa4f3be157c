% setpref (group, name, value)
% setpref (group, names, values)
%
% Store preferences, which last from one run to the next.
function setpref (group, name, values)
  if (nargin ~= 3)
    print_usage ();
  end
  [members, names, prefs] = preference_group ("setpref", group, name);
  if (ischar (name))
    values = {values};
  elseif (~iscell (values) || ~size_equal (names, values))
    error ("setpref: size mismatch for PREF and VAL");
  end
  for k = 1:numel (names)
    members.(names{k}) = values{k};
  end
  prefs.(group) = members;
  preference_file (prefs);
end
