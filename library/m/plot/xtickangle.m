% xtickangle (degrees)
% degrees = xtickangle ()
% xtickangle (ax, ...)
%
% Set or read the rotation of the tick labels on the x axis.
function varargout = xtickangle (varargin)
  varargout = moded_property ("xticklabelrotation", varargin);
end
