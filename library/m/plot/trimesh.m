% h = trimesh (triangles, x, y, z)
% h = trimesh (triangles, x, y, z, c, name, value, ...)
%
% Draw triangles in space as a coloured wire grid, or without z in the plane.
function varargout = trimesh (varargin)
  style = {"facecolor", "w", "edgecolor", "flat"};
  varargout = {triangle_plot("trimesh", varargin, style)}(1:nargout);
end
