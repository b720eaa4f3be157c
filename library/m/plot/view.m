% view (azimuth, elevation)
% view ([x, y, z])
% view (2)
% view (3)
% [azimuth, elevation] = view ()
% angles = view ()
%
% Set or read the direction from which axes are seen, in degrees.
function varargout = view (varargin)
  [ax, args] = target_axes ("view", varargin);
  angles = [args{:}];
  if (isempty (angles))
    angles = get (ax, "view");
    varargout = merge (nargout < 2, {angles}, num2cell (angles));
    return;
  elseif (isequal (angles, 2))
    angles = [0, 90];
  elseif (isequal (angles, 3))
    angles = [-37.5, 30];
  elseif (numel (angles) == 3)
    angles = [atan2d(angles(1), 0 - angles(2)), atan2d(angles(3), hypot (angles(1), angles(2)))];
  elseif (numel (angles) ~= 2)
    print_usage ();
  end
  set (ax, "view", angles);
end
