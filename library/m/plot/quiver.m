% h = quiver (u, v)
% h = quiver (x, y, u, v)
% h = quiver (..., scale, format, name, value, ...)
%
% Draw an arrow at each point.  The arrows are fitted to the grid and multiplied by scale;
% a scale of zero draws them at their true length.
function varargout = quiver (varargin)
  varargout = {quiver_series("quiver", varargin, 2)}(1:nargout);
end
