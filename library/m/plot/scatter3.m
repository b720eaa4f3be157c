% h = scatter3 (x, y, z)
% h = scatter3 (x, y, z, area, c)
% h = scatter3 (..., marker, "filled", name, value, ...)
%
% Draw a marker at each point.  area is in square points; c is a colour, a row of red, green
% and blue for each point, or values for the colour map.
function varargout = scatter3 (varargin)
  varargout = {scatter_series("scatter3", varargin, 3)}(1:nargout);
end
