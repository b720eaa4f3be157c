% h = errorbar (y, errors)
% h = errorbar (x, y, errors)
% h = errorbar (x, y, below, above)
% h = errorbar (x, y, x_errors, y_errors, "~>")
% h = errorbar (x, y, left, right, below, above, "~>")
% h = errorbar (..., format, name, value, ...)
%
% Draw values with error bars.  In the format, ">" puts the bars along x and "~>" both ways.
% More arrays after a format begin another group.
function varargout = errorbar (varargin)
  [ax, args] = __plt_get_axis_arg__ ("errorbar", varargin{:});
  ax = begin_plot (ax);
  % Only a format can stand before two arrays; a property has one value.
  is_array = cellfun ("isnumeric", args);
  ends = find (~is_array(1:end-2) & is_array(2:end-1) & is_array(3:end));
  h = zeros (0, 1);
  for group = mat2cell (args, 1, diff ([0, ends, numel(args)]))
    h = [h; draw_group(ax, group{1})];
  end
  varargout = {h}(1:nargout);
end

function h = draw_group (ax, args)
  [~, data, rest] = split_data ("errorbar", [{ax}, args], [2:4, 6]);
  kind = "";
  if (mod (numel (rest), 2) == 1 && ischar (rest{1}))
    kind = regexp (rest{1}, '^#?~?>?', "match", "once");
    rest{1}(1:numel (kind)) = [];
  end
  [style, rest] = __take_format__ (rest);
  if (numel (data) == 2)
    data = [{series_columns("errorbar", data(1))}, data];
  end
  [data{:}] = series_columns ("errorbar", data);
  errors = [data(3:end), {0 * data{1}}];
  if (numel (data) == 6)
    order = 1:4;
  elseif (any (kind == "~") && any (kind == ">"))
    order = [1, 1, 2, 2];
  else
    order = circshift ([0, 0, 1, numel(data) - 2], 2 * any (kind == ">"));
    order(order == 0) = numel (errors);
  end

  h = zeros (columns (data{1}), 1);
  for k = 1:numel (h)
    own = cellfun (@(x) x(:, k), [data(1:2), errors(order)], "UniformOutput", false);
    own = cell2struct (own, {"xdata", "ydata", "xldata", "xudata", "ldata", "udata"}, 2);
    h(k) = line_series (ax, own, @parts, [style, rest]);
  end
end

function children = parts (g, stroke, markers)
  [x1, y1] = bars (g.xdata, g.ydata, g.ldata, g.udata);
  [y2, x2] = bars (g.ydata, g.xdata, g.xldata, g.xudata);
  data = copied (g, "xdata", "ydata");
  children = {[{"line"}, data, stroke], [{"line"}, data, markers], ...
              [{"line", "xdata", [x1; x2], "ydata", [y1; y2]}, copied(g, "color", "linewidth")]};
end

function [across, along] = bars (place, value, below, above)
  across = along = [];
  if (any (below) || any (above))
    cap = (max (place) - min (place)) / 100;
    [low, high] = deal (value - below, value + above);
    across = [broken_line(place, place); repmat(broken_line (place - cap, place + cap), 2, 1)];
    along = [broken_line(low, high); broken_line(low, low); broken_line(high, high)];
  end
end
