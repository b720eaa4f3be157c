% addpref (group, name, value)
% addpref (group, names, values)
%
% Store preferences that do not exist yet.
function addpref (group, names, values)
  if (nargin ~= 3)
    print_usage ();
  elseif (any (ispref (group, names)))
    error ("addpref: preference already exists in GROUP %s", group);
  end
  setpref (group, names, values);
end
