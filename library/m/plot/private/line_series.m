% h = line_series (ax, properties, parts, pairs)
%
% Make a series that has the properties of a line as well as its own.  parts (group, stroke,
% markers) gets the pairs for its lines and for its markers.
function h = line_series (ax, properties, parts, pairs)
  series = struct ("color", [0, 0, 0], "linestyle", "-", "marker", "none", "markersize", 6,
                   "linewidth", get (ax, "defaultlinelinewidth"), "markeredgecolor", "auto",
                   "markerfacecolor", "none");
  if (~any (strcmpi (pairs, "color")))
    series.color = __next_line_color__ (ax);
  end
  for [value, name] = properties
    series.(name) = value;
  end
  h = __go_series__ (ax, series, @(group) with_styles (parts, group), pairs);
end

function children = with_styles (parts, group)
  stroke = copied (group, "color", "linewidth", "linestyle");
  markers = copied (group, "color", "linewidth", "marker", "markersize", "markeredgecolor",
                    "markerfacecolor");
  children = parts (group, stroke, [markers, {"linestyle", "none"}]);
end
