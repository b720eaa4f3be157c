% h = quiver_series (caller, args, dimensions)
%
% Draw quiver or quiver3.
function h = quiver_series (caller, args, dimensions)
  [ax, data, rest] = split_data (caller, args, merge (dimensions == 2, 2:5, 6:7));
  scale = 0.9;
  if (mod (numel (data), 2) == 1)
    scale = data{end};
    data(end) = [];
  end
  [filled, rest] = take_flag (rest, "filled");
  unscaled = ~isempty (rest) && strcmpi (rest{1}, "off");
  rest = rest(1+unscaled:end);
  [style, rest] = __take_format__ (rest);
  u = data{end};
  if (numel (data) == 2)
    data = [{1:columns(u), 1:rows(u)}, data];
  end
  if (~size_equal (data{1}, u) && numel (data{1}) ~= numel (u))
    [data{1:2}] = meshgrid (data{1:2});
  end
  if (any (cellfun ("numel", data) ~= numel (u)))
    error ("%s: the positions and the components must have the same size", caller);
  elseif (dimensions == 2)
    data = [data(1:2), {[]}, data(3:4), {[]}];
  end
  own = cell2struct (data, {"xdata", "ydata", "zdata", "udata", "vdata", "wdata"}, 2);
  own.autoscale = merge (unscaled || scale == 0, "off", "on");
  own.autoscalefactor = scale;
  own.showarrowhead = "on";
  own.maxheadsize = 0.2;
  own.markerfacecolor = merge (filled, "auto", "none");
  h = line_series (begin_plot (ax, space_view (dimensions){:}), own, @parts, [style, rest]);
end

function children = parts (g, stroke, markers)
  tails = [g.xdata(:), g.ydata(:), reshape(g.zdata, numel (g.xdata), [])];
  arrows = [g.udata(:), g.vdata(:), reshape(g.wdata, numel (g.udata), [])];
  longest = max (sqrt (sumsq (arrows, 2)));
  if (strcmp (g.autoscale, "on") && rows (tails) > 1 && longest > 0)
    spacing = norm (max (tails) - min (tails)) / sqrt (rows (tails));
    arrows *= g.autoscalefactor * spacing / longest;
  end
  tips = tails + arrows;
  head = 1.5 * g.maxheadsize * strcmp (g.showarrowhead, "on") * arrows;
  sideways = [-head(:, 2), head(:, 1), zeros(rows (head), columns (head) - 2)] / 3;
  pairs = {};
  for k = 1:columns (tails)
    barb = tips(:, k) - head(:, k);
    pairs = [pairs, {["xyz"(k), "data"], [broken_line(tails(:, k), tips(:, k));
             broken_line(barb + sideways(:, k), tips(:, k), barb - sideways(:, k))]}];
  end
  children = {[{"line"}, pairs, stroke], [{"line"}, copied(g, "xdata", "ydata", "zdata"), markers]};
end
