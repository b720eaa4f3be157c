% h = fill (x, y, c, ...)
% h = fill (..., name, value, ...)
%
% Draw filled polygons, coloured as by patch.
function varargout = fill (varargin)
  varargout = {fill_polygons("fill", varargin, 2)}(1:nargout);
end
