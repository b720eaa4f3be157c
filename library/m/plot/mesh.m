% h = mesh (z)
% h = mesh (x, y, z, c)
% h = mesh (..., name, value, ...)
%
% Draw a surface as a coloured wire grid.
function varargout = mesh (varargin)
  style = {"facecolor", "w", "edgecolor", "flat"};
  varargout = {surface_plot("mesh", varargin, style, false)}(1:nargout);
end
