% tf = is_set (x)
%
% Whether the set functions accept x.
function tf = is_set (x)
  tf = isnumeric (x) || ischar (x) || islogical (x) || iscellstr (x);
end
