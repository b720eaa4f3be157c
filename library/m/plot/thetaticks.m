% thetaticks (degrees)
% degrees = thetaticks ()
% thetaticks (ax, ...)
%
% Set or read the angles of the spokes of a polar plot.
function varargout = thetaticks (varargin)
  varargout = polar_property ("thetaticks", "ttick", varargin);
end
