% h = patch (x, y, c)
% h = patch (x, y, z, c)
% h = patch ("Faces", faces, "Vertices", vertices, ...)
% h = patch (..., name, value, ...)
%
% Add polygons to the current axes, one for each column.  c is a colour, or values for
% the colour map: one for each polygon or one for each vertex.
function varargout = patch (varargin)
  [parent, data, pairs] = split_primitive ("patch", varargin);
  if (numel (data) >= 2 && mod (numel (pairs), 2) == 1 && ischar (pairs{1}))
    data(end+1) = pairs(1);
    pairs(1) = [];
  elseif (numel (data) == 2)
    data{3} = "k";
  end
  if (~any (numel (data) == [0, 3, 4]))
    print_usage ();
  elseif (~isempty (data))
    pairs = [polygon_properties(data(1:end-1), data{end}), pairs];
  end
  varargout = {__go_create__("patch", parent, pairs)}(1:nargout);
end

function pairs = polygon_properties (coordinates, c)
  is_vector = cellfun (@isvector, coordinates);
  coordinates(is_vector) = cellfun (@(v) v(:), coordinates(is_vector), "UniformOutput", false);
  if (any (diff (cellfun ("size", coordinates, 1))))
    error ("patch: X, Y and Z must have the same number of vertices");
  end
  shape = zeros (rows (coordinates{1}), max (cellfun ("size", coordinates, 2)));
  pairs = {};
  for k = 1:numel (coordinates)
    pairs = [pairs, {["xyz"(k), "data"], double(coordinates{k}) + shape}];
  end
  count = numel (c) / size (c, 3);
  if (ischar (c) || (isrow (c) && count == 3 && columns (shape) ~= 3 && all (c >= 0 & c <= 1)))
    pairs = [pairs, {"facecolor", c}];
  elseif (count == 1 || count == columns (shape))
    pairs = [pairs, {"facecolor", "flat", "cdata", c}];
  elseif (count == numel (shape))
    pairs = [pairs, {"facecolor", "interp", "cdata", c}];
  else
    error ("patch: C must be a colour, or have a value for each polygon or each vertex");
  end
end
