% value = getpref (group, name)
% value = getpref (group, name, default)
% values = getpref (group, names, defaults)
% members = getpref (group)
% groups = getpref ()
%
% Read stored preferences.  A missing one is stored with its default, if it has one.
function value = getpref (group, name, default)
  if (nargin == 0)
    value = preference_file ();
    return;
  elseif (nargin == 1)
    value = preference_group ("getpref", group, {});
    if (numfields (value) == 0)
      warning ("getpref: GROUP %s does not exist", group);
      value = [];
    end
    return;
  end
  [members, names] = preference_group ("getpref", group, name);
  if (iscell (name) && nargin == 3)
    value = cellfun (@(one, fallback) getpref (group, one, fallback), names, default,
                     "UniformOutput", false);
  elseif (iscell (name))
    value = cellfun (@(one) getpref (group, one), names, "UniformOutput", false);
  elseif (isfield (members, name))
    value = members.(name);
  elseif (nargin == 3)
    setpref (group, name, default);
    value = default;
  else
    error ("getpref: preference %s does not exist in GROUP %s", name, group);
  end
end
