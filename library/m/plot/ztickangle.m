% ztickangle (degrees)
% degrees = ztickangle ()
% ztickangle (ax, ...)
%
% Set or read the rotation of the tick labels on the z axis.
function varargout = ztickangle (varargin)
  varargout = moded_property ("zticklabelrotation", varargin);
end
