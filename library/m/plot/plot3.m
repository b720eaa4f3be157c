% h = plot3 (x, y, z)
% h = plot3 (x, y, z, format, name, value, ...)
%
% Like plot, in three dimensions.
function varargout = plot3 (varargin)
  varargout = {plot_lines("plot3", varargin, 3, {"view", [-37.5, 30], "box", "off"})}(1:nargout);
end
