% camup ([x, y, z])
% camup ("auto")
% value = camup ()
% camup (ax, ...)
%
% Set or read the camera's upward direction.  It is stored, but does not change the picture.
function varargout = camup (varargin)
  varargout = camera_property ("camup", "cameraupvector", varargin);
end
