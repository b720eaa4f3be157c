% [c, h] = contour3 (z)
% [c, h] = contour3 (x, y, z, levels)
% [c, h] = contour3 (..., format, name, value, ...)
%
% Like contour, with each line at its height.
% c holds the lines in the form that contourc gives.
function varargout = contour3 (varargin)
  varargout = contour_series ("contour3", varargin)(1:nargout);
end
