% camorbit (right, up)
% camorbit (right, up, "data", direction)
% camorbit (right, up, "camera")
%
% Move the viewer round the axes, by angles in degrees.  The move to the right is about direction:
% "x", "y", "z" (the default) or a vector; or with "camera", about the picture's vertical.
function camorbit (varargin)
  % An angle can equal a handle, so only a third number makes the first one axes.
  has_axes = double (nargin > 2 && isnumeric (varargin{3}));
  ax = target_axes ("camorbit", varargin(1:has_axes));
  args = varargin(1+has_axes:end);
  if (~any (numel (args) == 2:4))
    print_usage ();
  end
  [right, up, frame, pivot] = [args, {"data", "z"}(numel (args) - 1:end)]{:};
  [azimuth, elevation] = view (ax);
  elevation += up;
  if (strcmp (validatestring (frame, {"data", "camera"}, "camorbit"), "camera"))
    pivot = light_direction ("camorbit", [azimuth - 90, elevation + 90], [], [], []);
  elseif (ischar (pivot))
    pivot = double (validatestring (pivot, {"x", "y", "z"}, "camorbit") == "xyz");
  end
  if (isequal (pivot, [0, 0, 1]))
    view (ax, azimuth + right, elevation);
  else
    toward = light_direction ("camorbit", [azimuth - 90, elevation], [], [], []);
    view (ax, toward * rotation_about (pivot, right));
  end
end
