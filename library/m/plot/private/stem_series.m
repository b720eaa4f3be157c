% h = stem_series (caller, args, dimensions)
%
% Draw stem or stem3.
function h = stem_series (caller, args, dimensions)
  [ax, data, rest] = split_data (caller, args, merge (dimensions == 2, 1:2, [1, 3]));
  [filled, rest] = take_flag (rest, {"fill", "filled"});
  [style, rest] = __take_format__ (rest);
  if (numel (style) > 1 && strcmp (style{end}, "none"))
    style(end-1:end) = [];
  end
  if (dimensions == 2)
    [x, y] = series_columns (caller, data);
    z = zeros (0, columns (x));
  else
    if (isscalar (data))
      [x, y] = meshgrid (1:columns (data{1}), 1:rows (data{1}));
      data = [{x, y}, data];
    end
    [x, y, z] = deal (data{1}(:), data{2}(:), data{3}(:));
  end
  ax = begin_plot (ax, space_view (dimensions){:});
  h = zeros (columns (x), 1);
  for k = 1:numel (h)
    own = struct ("xdata", x(:, k), "ydata", y(:, k), "zdata", z(:, k), "basevalue", 0, "marker",
                  "o",
                  "markerfacecolor", merge (filled, "auto", "none"));
    h(k) = line_series (ax, own, @parts, [style, rest]);
  end
  if (dimensions == 2)
    add_baseline (ax, h, false);
  end
end

function children = parts (g, stroke, markers)
  base = g.basevalue + zeros (size (g.xdata));
  if (isempty (g.zdata))
    stalks = {"ydata", broken_line(base, g.ydata)};
  else
    stalks = {"ydata", broken_line(g.ydata, g.ydata), "zdata", broken_line(base, g.zdata)};
  end
  children = {[{"line", "xdata", broken_line(g.xdata, g.xdata)}, stalks, stroke], ...
              [{"line"}, copied(g, "xdata", "ydata", "zdata"), markers]};
end
