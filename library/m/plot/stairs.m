% h = stairs (y)
% h = stairs (x, y, format, name, value, ...)
% [xs, ys] = stairs (...)
%
% Draw values as steps, or with two outputs return the corners without drawing.
function varargout = stairs (varargin)
  [ax, data, rest] = split_data ("stairs", varargin, 1:2);
  [x, y] = series_columns ("stairs", data);
  if (nargout == 2)
    [varargout{1:2}] = corners (x, y);
    return;
  end
  [style, rest] = __take_format__ (rest);
  ax = begin_plot (ax);
  h = zeros (columns (x), 1);
  for k = 1:numel (h)
    h(k) = line_series (ax, struct ("xdata", x(:, k).', "ydata", y(:, k).'), @parts,
                        [style, rest]);
  end
  varargout = {h}(1:nargout);
end

function [xs, ys] = corners (x, y)
  xs = repelem (x, 2, 1)(2:end, :);
  ys = repelem (y, 2, 1)(1:end-1, :);
end

function children = parts (g, stroke, markers)
  [xs, ys] = corners (g.xdata(:), g.ydata(:));
  children = {[{"line", "xdata", xs, "ydata", ys}, stroke], ...
              [{"line"}, copied(g, "xdata", "ydata"), markers]};
end
