% [c, h] = contourf (z)
% [c, h] = contourf (x, y, z, levels)
% [c, h] = contourf (..., format, name, value, ...)
%
% Like contour, with the bands between the levels filled.
% c holds the lines in the form that contourc gives.
function varargout = contourf (varargin)
  varargout = contour_series ("contourf", varargin)(1:nargout);
end
