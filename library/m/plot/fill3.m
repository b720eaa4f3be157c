% h = fill3 (x, y, z, c, ...)
% h = fill3 (..., name, value, ...)
%
% Draw filled polygons, coloured as by patch.
function varargout = fill3 (varargin)
  varargout = {fill_polygons("fill3", varargin, 3)}(1:nargout);
end
