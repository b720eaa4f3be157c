% h = compass (u, v)
% h = compass (z)
% h = compass (..., format)
%
% Draw arrows from the origin of polar axes.
function varargout = compass (varargin)
  [ax, arrows, rest] = arrow_outlines ("compass", varargin);
  varargout = {polar(num2cell (ax){:}, arg (arrows), abs (arrows), rest{:})}(1:nargout);
end
