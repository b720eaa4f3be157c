% h = quiver3 (x, y, z, u, v, w)
% h = quiver3 (..., scale, format, name, value, ...)
%
% Draw an arrow at each point.  The arrows are fitted to the grid and multiplied by scale;
% a scale of zero draws them at their true length.
function varargout = quiver3 (varargin)
  varargout = {quiver_series("quiver3", varargin, 3)}(1:nargout);
end
