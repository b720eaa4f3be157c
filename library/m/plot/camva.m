% camva (degrees)
% camva ("auto")
% value = camva ()
% camva (ax, ...)
%
% Set or read the camera's angle of view.  It is stored, but does not change the picture.
function varargout = camva (varargin)
  varargout = camera_property ("camva", "cameraviewangle", varargin);
end
