% camtarget ([x, y, z])
% camtarget ("auto")
% value = camtarget ()
% camtarget (ax, ...)
%
% Set or read the point that the camera looks at.  It is stored, but does not change the picture.
function varargout = camtarget (varargin)
  varargout = camera_property ("camtarget", "cameratarget", varargin);
end
