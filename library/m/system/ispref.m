% tf = ispref (group)
% tf = ispref (group, names)
%
% Whether a group of preferences exists, or each named preference in it.
function tf = ispref (group, names)
  if (nargin < 1)
    print_usage ();
  elseif (nargin == 1)
    [~, ~, prefs] = preference_group ("ispref", group, {});
    tf = isfield (prefs, group);
  else
    tf = isfield (preference_group ("ispref", group, names), names);
  end
end
