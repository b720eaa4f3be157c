% h = bar (y)
% h = bar (x, y, width)
% h = bar (..., style, colour, name, value, ...)
%
% Draw upright bars: a series for each column of y.  The style is "grouped", "stacked"
% or "hist" (bars that touch).
function varargout = bar (varargin)
  varargout = {bar_series("bar", varargin)}(1:nargout);
end
