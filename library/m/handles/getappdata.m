% value = getappdata (h, name)
% values = getappdata (h)
%
% A value that setappdata kept with an object, or [] if there is none; or a struct of all.
function value = getappdata (h, name)
  if (nargin < 1)
    print_usage ();
  end
  value = __go_object__ (h, "getappdata").internal.appdata;
  if (nargin == 2 && isfield (value, name))
    value = value.(name);
  elseif (nargin == 2)
    value = [];
  end
end
