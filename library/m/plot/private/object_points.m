% [points, place] = object_points (caller, h)
%
% The points of a line, patch, surface or text as rows [x, y, z].  place (points) moves it to others.
function [points, place] = object_points (caller, h)
  switch (get (h, "type"))
    case {"patch", "text"}
      name = merge (isgraphics (h, "text"), "position", "vertices");
      points = postpad (get (h, name), 3, 0, 2);
      place = @(points) set (h, name, points);
    case {"line", "surface"}
      names = {"xdata", "ydata", "zdata"};
      [x, y, z] = get (h, names){:};
      if (isempty (z))
        z = zeros (size (x));
      elseif (isgraphics (h, "surface") && isvector (x))
        [x, y] = meshgrid (x, y);
      end
      points = [x(:), y(:), z(:)];
      place = @(points) set (h, names, num2cell (reshape (points, [size(z), 3]), [1, 2])(:).');
    otherwise
      error ("%s: cannot move an object of type %s", caller, get (h, "type"));
  end
end
