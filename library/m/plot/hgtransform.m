% h = hgtransform (name, value, ...)
%
% Add a group whose property "matrix", of 4 by 4, moves the objects in it whenever it is set.
function varargout = hgtransform (varargin)
  [ax, pairs] = __plt_get_axis_arg__ ("hgtransform", varargin{:});
  h = hggroup (num2cell (ax){:});
  addproperty ("matrix", h, "data", full (eye (4)));
  addlistener (h, "matrix", @(h, ~) move_children (h));
  set (h, pairs{:});
  varargout = {h}(1:nargout);
end

% Each object keeps the points that it first had, so that matrices do not accumulate.
function move_children (group)
  for h = findall (group, "-not", "type", "hggroup").'
    [points, place] = object_points ("hgtransform", h);
    if (~isappdata (h, "__unmoved__"))
      setappdata (h, "__unmoved__", points);
    end
    points = postpad (getappdata (h, "__unmoved__"), 4, 1, 2).';
    for parent = enclosing (h)
      points = get (parent, "matrix") * points;
    end
    place (points(1:3, :).');
  end
end

function groups = enclosing (h)
  groups = [];
  while (isgraphics (h = get (h, "parent"), "hggroup"))
    groups = [groups, h(isprop (h, "matrix"))];
  end
end
