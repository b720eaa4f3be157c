% h = stem (y)
% h = stem (x, y)
% h = stem (..., format, "filled", name, value, ...)
%
% Draw each value as a stalk from the base line, with a marker on top.
function varargout = stem (varargin)
  varargout = {stem_series("stem", varargin, 2)}(1:nargout);
end
