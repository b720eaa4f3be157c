% reset (h)
%
% Give objects their default properties, but keep their place and their data.
function reset (handles)
  if (nargin < 1)
    print_usage ();
  end
  store = objects ();
  for k = 1:numel (handles)
    old = fetch_object ("reset", handles(k));
    fresh = default_object (old.type, old.parent);
    kept = {"parent", "children", "position", "outerposition", "positionconstraint", "units", ...
            "currentfigure", "currentaxes", "number", "xdata", "ydata", "zdata", "cdata", ...
            "faces", ...
            "vertices", "facevertexcdata", "string", "legend", "colorbar"};
    for name = kept(isfield (fresh, kept))
      fresh.(name{1}) = old.(name{1});
    end
    fresh.internal.appdata = old.internal.appdata;
    store(handles(k)) = fresh;
    if (strcmp (old.type, "axes"))
      labels = [old.title, old.xlabel, old.ylabel, old.zlabel];
      __go_delete__ (labels(ishghandle (labels)));
    end
  end
end
