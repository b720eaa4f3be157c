% tf = isappdata (h, name)
%
% Whether each object keeps a value of that name.
function tf = isappdata (h, name)
  if (nargin ~= 2)
    print_usage ();
  end
  tf = arrayfun (@(one) isfield (getappdata (one), name), h);
end
