% h = scatter (x, y)
% h = scatter (x, y, area, c)
% h = scatter (..., marker, "filled", name, value, ...)
%
% Draw a marker at each point.  area is in square points; c is a colour, a row of red, green
% and blue for each point, or values for the colour map.
function varargout = scatter (varargin)
  varargout = {scatter_series("scatter", varargin, 2)}(1:nargout);
end
