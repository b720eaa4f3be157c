% result = camera_property (caller, name, args)
%
% Set or read a property of the camera, or its mode.  The result is a cell with the value read.
function result = camera_property (caller, name, args)
  [ax, args] = target_axes (caller, args);
  count = numel (get (ax, name));
  if (numel (args) > 1 || isscalar (args) && isnumeric (args{1}) && numel (args{1}) ~= count)
    error ("Octave:invalid-fun-call", "Invalid call to %s: give a mode, or %d numbers", caller, count);
  end
  result = moded_property (name, [{ax}, args]);
end
