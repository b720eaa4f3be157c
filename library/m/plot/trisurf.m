% h = trisurf (triangles, x, y, z)
% h = trisurf (triangles, x, y, z, c, name, value, ...)
%
% Draw triangles in space with coloured faces.
function varargout = trisurf (varargin)
  style = {"facecolor", "flat"};
  varargout = {triangle_plot("trisurf", varargin, style)}(1:nargout);
end
