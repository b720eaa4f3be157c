% add_baseline (ax, h, horizontal)
%
% Draw the line that the bars or stems h stand on, and make it their property "baseline".
function add_baseline (ax, h, horizontal)
  if (isempty (h))
    return;
  end
  [along, across] = merge (horizontal, {"y", "xdata"}, {"x", "ydata"}){:};
  base = line (ax, [along, "data"], get (ax, [along, "lim"]), across, get (h(1), "basevalue") * [1, 1],
               "color", [0, 0, 0], "handlevisibility", "off", "xliminclude", "off", "yliminclude", "off");
  for series = h(:).'
    addproperty ("baseline", series, "handle", base);
    addlistener (series, "basevalue", @(h, ~) set (base, across, get (h, "basevalue") * [1, 1]));
  end
  set (h(1), "deletefcn", @(~, ~) delete (base(ishghandle (base))));
end
