% h = barh (y)
% h = barh (x, y, width)
% h = barh (..., style, colour, name, value, ...)
%
% Draw horizontal bars: a series for each column of y.  The style is "grouped", "stacked"
% or "hist" (bars that touch).
function varargout = barh (varargin)
  varargout = {bar_series("barh", varargin)}(1:nargout);
end
