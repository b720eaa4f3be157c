% h = feather (u, v)
% h = feather (z)
% h = feather (..., format)
%
% Draw arrows from the points 1, 2, ... of the x axis.
function varargout = feather (varargin)
  [ax, arrows, rest] = arrow_outlines ("feather", varargin);
  x = real (arrows) + (1:columns (arrows));
  varargout = {plot(num2cell (ax){:}, x, imag (arrows), rest{:})}(1:nargout);
end
