% rotate (h, direction, degrees)
% rotate (h, direction, degrees, origin)
%
% Turn lines, patches, surfaces and texts about an axis through origin, by default the middle of
% their axes.  direction is [x, y, z], or [azimuth, elevation] in degrees from the x axis.
function rotate (h, direction, degrees, origin)
  if (nargin < 3)
    print_usage ();
  elseif (~all (ishghandle (h)))
    error ("rotate: H must hold graphics handles");
  elseif (nargin < 4)
    limits = postpad (axis (ancestor (h(1), "axes")), 6);
    origin = mean (reshape (limits, 2, 3));
  end
  matrix = rotation_about (light_direction ("rotate", direction, [], [], []), degrees);
  for object = h(:).'
    [points, place] = object_points ("rotate", object);
    place ((points - origin(:).') * matrix + origin(:).');
  end
end
