% campos ([x, y, z])
% campos ("auto")
% value = campos ()
% campos (ax, ...)
%
% Set or read where axes are seen from.  Only the direction shows in the picture.
function varargout = campos (varargin)
  varargout = camera_property ("campos", "cameraposition", varargin);
end
