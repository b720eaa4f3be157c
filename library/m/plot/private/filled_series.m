% h = filled_series (ax, own, outline, pairs)
%
% Make a series of filled shapes with the next colour.  [x, y] = outline (group) gives a
% column for each shape.
function h = filled_series (ax, own, outline, pairs)
  own.facecolor = __next_line_color__ (ax);
  own.edgecolor = [0, 0, 0];
  own.facealpha = own.edgealpha = 1;
  own.linestyle = "-";
  own.linewidth = 0.5;
  h = __go_series__ (ax, own, @(group) parts (group, outline), pairs);
end

function children = parts (g, outline)
  [x, y] = outline (g);
  children = {[{"patch", "xdata", x, "ydata", y}, ...
               copied(g, "facecolor", "edgecolor", "facealpha", ...
               "edgealpha", "linestyle", "linewidth")]};
end
