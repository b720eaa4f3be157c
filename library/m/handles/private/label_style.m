% pairs = label_style (ax, name)
%
% The properties that the title, or the label of an axis, takes from its axes.
function pairs = label_style (ax, name)
  if (strcmp (name, "title"))
    pairs = {"fontsize", ax.fontsize * ax.titlefontsizemultiplier, ...
             "fontweight", ax.titlefontweight};
  else
    pairs = {"fontsize", ax.fontsize * ax.labelfontsizemultiplier, "fontweight", ax.fontweight, ...
             "color", ax.([name(1), "color"])};
  end
end
