% h = meshc (z)
% h = meshc (x, y, z, c)
% h = meshc (..., name, value, ...)
%
% Like mesh, with contour lines underneath.
function varargout = meshc (varargin)
  style = {"facecolor", "w", "edgecolor", "flat"};
  varargout = {surface_plot("meshc", varargin, style, true)}(1:nargout);
end
