% h = stem3 (z)
% h = stem3 (x, y, z)
% h = stem3 (..., format, "filled", name, value, ...)
%
% Draw each value as a stalk from the base line, with a marker on top.
function varargout = stem3 (varargin)
  varargout = {stem_series("stem3", varargin, 3)}(1:nargout);
end
