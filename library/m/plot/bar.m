% h = bar (y)
% h = bar (x, y, width)
% h = bar (..., style, colour, name, value, ...)
% [x, y] = bar (...)
%
% Draw upright bars: a series for each column of y.  The style is "grouped", "stacked"
% or "hist" (bars that touch).
% With two outputs, return the corners of the bars instead.
function varargout = bar (varargin)
  varargout = bar_series ("bar", varargin, nargout);
end
