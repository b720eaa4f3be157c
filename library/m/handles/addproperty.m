% addproperty (name, h, type)
% addproperty (name, h, type, value)
%
% Give a graphics object a property of its own.  For the type "radio", the value lists
% the choices as "a|{b}|c", with the initial one in braces.
function addproperty (name, h, type, value, varargin)
  if (nargin < 3)
    print_usage ();
  elseif (isfield (__go_object__ (h, "addproperty"), lower (name)))
    error ("addproperty: a '%s' property already exists in the graphics object", name);
  elseif (nargin < 4)
    value = [];
  elseif (strcmp (type, "radio") && ~isempty (varargin))
    value = varargin{1};
  elseif (strcmp (type, "radio"))
    value = regexprep (value, {'.*\{(.*)\}.*', '\|.*'}, {"$1", ""});
  end
  store_field (h, lower (name), value);
end
