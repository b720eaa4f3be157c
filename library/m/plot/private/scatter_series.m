% h = scatter_series (caller, args, dimensions)
%
% Draw scatter or scatter3.
function h = scatter_series (caller, args, dimensions)
  [ax, data, rest] = split_data (caller, args, dimensions + (0:2));
  if (any (diff (cellfun ("numel", data(1:dimensions)))))
    error ("%s: the coordinates must have the same size", caller);
  end
  [filled, rest] = take_flag (rest, {"fill", "filled"});
  [style, rest] = __take_format__ (rest);
  [marker, rest] = __take_format__ (rest);
  [~, colour, marker] = parseparams ([style, marker], "color", "flat", "marker", "o", "linestyle",
                                     "");
  data(end+1:dimensions+2) = {[]};
  [area, c] = data{end-1:end};

  ax = begin_plot (ax, "box", "off", space_view (dimensions){:});
  if (isempty (c) && strcmp (colour, "flat"))
    c = __next_line_color__ (ax);
  end
  own = struct ("xdata", data{1}(:), "ydata", data{2}(:), "zdata",
                merge (dimensions == 3, data{3}(:), []),
                "sizedata", merge (isempty (area), 36, area), "cdata", c, "marker", marker,
                "linewidth", 0.5, "markeredgecolor", "none", "markerfacecolor", "none",
                "markerfacealpha", 1, "markeredgealpha", 1);
  painted = merge (filled, "markerfacecolor", "markeredgecolor");
  h = __go_series__ (ax, own, @parts, [{painted, colour}, rest]);
end

function children = parts (g)
  count = numel (g.xdata);
  c = g.cdata;
  if (isvector (c) && numel (c) == count && ~isequal (size (c), [1, 3]))
    c = c(:);
  end
  points = [g.xdata(:), g.ydata(:), reshape(g.zdata, count, [])];
  children = {[{"patch", "vertices", points, "faces", 1:count, "facevertexcdata", c, ...
                "facecolor", "none", "edgecolor", "none", "markersize", sqrt(g.sizedata(:)), ...
                "facealpha", g.markerfacealpha}, ...
               copied(g, "marker", "linewidth", "markeredgecolor", "markerfacecolor")]};
end
