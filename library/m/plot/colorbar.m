% h = colorbar ()
% h = colorbar (location, name, value, ...)
% colorbar off
% colorbar (ax, ...)
%
% Show which value each colour stands for, beside the axes: "east" (the default), "west",
% "north" or "south".
function varargout = colorbar (varargin)
  varargin(strcmpi (varargin, "peer")) = {"parent"};
  [ax, args] = target_axes ("colorbar", varargin);
  old = get (ax, "colorbar");
  __go_delete__ (old(ishghandle (old)));
  if (take_flag (args, {"off", "delete", "hide"}))
    varargout = {[]}(1:nargout);
    return;
  elseif (mod (numel (args), 2) == 1)
    args = [{"location"}, args];
  end
  h = __go_companion__ (ax, "colorbar",
                        struct ("location", "eastoutside", "label", [], "limits", [0, 1],
                                "limitsmode", "auto", "direction", "normal", "axislocation", "out",
                                "tickdirection", "in"));
  set (h, "label", get (h, "ylabel"), args{:});
  side = regexp (lower (get (h, "location")), '^(east|west|north|south)', "match", "once");
  if (isempty (side))
    __go_delete__ (h);
    error ('colorbar: the location must be "east", "west", "north" or "south"');
  elseif (any (side(1) == "ew"))
    set (h, "xtick", [], "yaxislocation", merge (side(1) == "e", "right", "left"));
  else
    set (h, "ytick", [], "xaxislocation", merge (side(1) == "n", "top", "bottom"),
         "label", get (h, "xlabel"));
  end
  varargout = {h}(1:nargout);
end
