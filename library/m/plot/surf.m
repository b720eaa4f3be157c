% h = surf (z)
% h = surf (x, y, z, c)
% h = surf (..., name, value, ...)
%
% Draw a surface with coloured faces.
function varargout = surf (varargin)
  varargout = {surface_plot("surf", varargin, {}, false)}(1:nargout);
end
