% h = plot (y)
% h = plot (x, y)
% h = plot (x, y, format, name, value, ...)
% h = plot (x1, y1, format1, x2, y2, ...)
% h = plot (ax, ...)
%
% Draw lines: one for each column of a matrix.  A format joins a line style (- -- : -.), a
% marker (+ o * . x s d ^ v > < p h), a colour (k r g b y m c w) and a ";legend entry;".
function varargout = plot (varargin)
  varargout = {plot_lines("plot", varargin, 2, {})}(1:nargout);
end
