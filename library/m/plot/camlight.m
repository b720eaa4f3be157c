% h = camlight ()
% h = camlight (place)
% h = camlight (azimuth, elevation)
%
% Add a light "right" of the viewer (the default), "left", as a "headlight", or at an offset.
function varargout = camlight (varargin)
  [ax, args] = target_axes ("camlight", varargin);
  [~, args] = take_flag (args, {"local", "infinite", "right"});
  offset = [30, 30];
  if (take_flag (args, "left"))
    offset = [-30, 30];
  elseif (take_flag (args, "headlight"))
    offset = [0, 0];
  elseif (numel (args) == 2)
    offset = [args{:}];
  elseif (~isempty (args))
    print_usage ();
  end
  angles = deg2rad (get (ax, "view") + offset);
  [x, y, z] = sph2cart (angles(1) - pi / 2, angles(2), 1);
  varargout = {light(ax, "position", [x, y, z])}(1:nargout);
end
