% h = area (y)
% h = area (x, y, base)
% h = area (..., name, value, ...)
%
% Fill between values and the base level.  The columns of a matrix are stacked.
function varargout = area (varargin)
  [ax, data, rest] = split_data ("area", varargin, 1:3);
  base = 0;
  if (numel (data) > 1 && isscalar (data{end}))
    base = data{end};
    data(end) = [];
  end
  [x, y] = series_columns ("area", data);
  ax = begin_plot (ax);
  h = zeros (columns (y), 1);
  for k = 1:numel (h)
    own = struct ("xdata", x(:, k).', "ydata", y(:, k).', "basevalue", base);
    h(k) = filled_series (ax, own, @(g) outline (g, y(:, 1:k-1)), rest);
  end
  varargout = {h}(1:nargout);
end

function [x, y] = outline (g, underneath)
  below = postpad (sum (underneath, 2), numel (g.xdata), 0, 1);
  x = [g.xdata(:); flipud(g.xdata(:))];
  y = [below + g.ydata(:); flipud(below) + isempty(underneath) * g.basevalue];
end
