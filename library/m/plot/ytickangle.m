% ytickangle (degrees)
% degrees = ytickangle ()
% ytickangle (ax, ...)
%
% Set or read the rotation of the tick labels on the y axis.
function varargout = ytickangle (varargin)
  varargout = moded_property ("yticklabelrotation", varargin);
end
