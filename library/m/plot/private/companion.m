% h = companion (ax, kind, properties)
%
% The legend or colour bar of axes, which is made, with extra properties, if there is none.
function h = companion (ax, kind, properties)
  h = get (ax, kind);
  if (isempty (h) || ~ishghandle (h))
    fig = get (ax, "parent");
    current = get (fig, "currentaxes");
    h = axes (fig, "tag", kind, "box", "on", "fontsize", get (ax, "fontsize"));
    set (fig, "currentaxes", current);
    properties.peer = ax;
    for [value, name] = properties
      addproperty (name, h, "any", value);
    end
    set (ax, kind, h);
  end
end
