% key = legend_layout (ax)
%
% The properties of the visible legend of axes, or empty.  Added to them are the text style,
% each entry's place within the legend, and its extent.
function key = legend_layout (ax)
  key = [];
  if (~any (ishghandle (ax.legend)) || strcmp (get (ax.legend, "visible"), "off"))
    return;
  end
  key = __go_object__ (ax.legend);
  key.heading = __go_object__ (get (ax.legend, "title"));
  count = min (numel (key.entries), numel (cellstr (key.string)));
  alive = ishghandle (key.entries(1:count));
  entries = key.entries(alive)(:);
  labels = cellstr (key.string)(alive)(:);
  if (strcmp (key.autoupdate, "on"))
    later = flipud (findobj (setdiff (ax.children, entries, "stable"), "flat", "-regexp",
                             "displayname", "."));
    entries = [entries; later];
    labels = [labels; get(later, {"displayname"})];
  end
  named = ~cellfun ("isempty", labels);
  if (~any (named))
    key = [];
    return;
  end
  key.entries = entries(named);
  key.string = labels(named);
  key.style = struct ("color", key.textcolor, "fontsize", key.fontsize, "fontweight",
                      key.fontweight,
                      "fontangle", key.fontangle, "interpreter", key.interpreter, "visible", "on");

  count = nnz (named);
  across = [key.numcolumns, merge(strcmpi (key.orientation, "horizontal"), count, 1)](1);
  down = ceil (count / across);
  widths = heights = zeros (down, across);
  for k = 1:count
    [~, box] = text_svg (setfield (key.style, "string", key.string{k}), [0, 0], [0, 0], 0);
    widths(k) = box(3) + 46;
    heights(k) = box(4) + 2;
  end
  [~, heading] = text_svg (key.heading, [0, 0], [0, 0], 0);
  lefts = cumsum ([0, max(widths, [], 1)]);
  tops = cumsum ([3 + heading(4); max(heights, [], 2)]);
  [i, j] = ind2sub ([down, across], (1:count).');
  key.places = [lefts(j)(:), (tops(i) + tops(i + 1)) / 2];
  key.extent = [max(lefts(end), heading(3) + 10), tops(end) + 3];
end
