% rticks (radii)
% radii = rticks ()
% rticks (ax, ...)
%
% Set or read the radii of the circles of a polar plot.
function varargout = rticks (varargin)
  varargout = polar_property ("rticks", "rtick", varargin);
end
