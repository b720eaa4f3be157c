% tf = isstrprop (text, property)
% tf = isstrprop (text, property, "ForceCellOutput", force)
%
% Which characters of TEXT have a property: "alpha", "alnum", "alphanum",
% "ascii", "cntrl", "digit", "graph", "graphic", "lower", "print", "punct",
% "space", "wspace", "upper" or "xdigit".
function tf = isstrprop (text, property, option, force = false)
  if (nargin ~= 2 && nargin ~= 4)
    print_usage ();
  elseif (nargin == 4 && ~(ischar (option) && strcmpi (option, "ForceCellOutput")))
    error ("isstrprop: the only accepted option is 'ForceCellOutput'");
  elseif (~isscalar (force) || ~isreal (force))
    error ("isstrprop: FLAG must be a real scalar");
  end
  switch (property)
    case {"alpha", "alnum", "ascii", "cntrl", "digit", "graph", "lower", "print", "punct", ...
          "space", "upper", "xdigit"}
      tf = feval (["is", property], text);
    case "alphanum"
      tf = isalnum (text);
    case "graphic"
      tf = isgraph (text);
    case "wspace"
      tf = isspace (text);
    otherwise
      error ("isstrprop: invalid string property");
  end
  if (force && ~iscell (tf))
    tf = {tf};
  end
end
