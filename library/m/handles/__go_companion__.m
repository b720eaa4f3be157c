% h = __go_companion__ (ax, kind, properties)
%
% The legend or colour bar of axes, which is made, with extra properties, if there is none.
function h = __go_companion__ (ax, kind, properties)
  h = get (ax, kind);
  if (~isempty (h) && ishghandle (h))
    return;
  end
  h = __go_create__ ("axes", get (ax, "parent"), {"tag", kind, "box", "on", ...
                                                  "fontsize", get(ax, "fontsize")});
  object = __go_object__ (h);
  object.peer = ax;
  for [value, name] = properties
    object.(name) = value;
  end
  object.internal.computed.position = object.internal.linked.location = true;
  if (isfield (object, "limits"))
    object.internal.computed.limits = true;
  end
  __go_store__ (h, object);
  set (ax, kind, h);
end
