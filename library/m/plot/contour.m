% [c, h] = contour (z)
% [c, h] = contour (x, y, z, levels)
% [c, h] = contour (..., format, name, value, ...)
%
% Draw the lines along which z has given levels, or n evenly spaced ones.
% c holds the lines in the form that contourc gives.
function varargout = contour (varargin)
  varargout = contour_series ("contour", varargin)(1:nargout);
end
