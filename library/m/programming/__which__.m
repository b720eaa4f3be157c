% places = __which__ (name, ...)
%
% A struct array that gives the name, file and type of each function.
function places = __which__ (varargin)
  places = struct ("name", varargin, "file", "", "type", "");
  for k = 1:nargin
    place = which (varargin{k});
    if is_absolute_filename (place)
      [places(k).file, places(k).type] = deal (place, "function");
    else
      places(k).type = place;
    end
  end
end
