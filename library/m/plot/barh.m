% h = barh (y)
% h = barh (x, y, width)
% h = barh (..., style, colour, name, value, ...)
% [x, y] = barh (...)
%
% Draw horizontal bars: a series for each column of y.  The style is "grouped", "stacked"
% or "hist" (bars that touch).
% With two outputs, return the corners of the bars instead.
function varargout = barh (varargin)
  varargout = bar_series ("barh", varargin, nargout);
end
