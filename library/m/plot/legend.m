% h = legend (label, ...)
% h = legend (labels)
% h = legend (handles, ...)
% [h, parts, plots, labels] = legend (...)
% h = legend (..., "location", where, name, value, ...)
% legend option
%
% Name the plots of axes in a box.  where is a compass direction such as "northwest",
% perhaps followed by "outside", or "best".  The options are show, hide, off, boxon and boxoff.
% parts is empty, since the keys and labels are not objects of their own.
function varargout = legend (varargin)
  [ax, args] = target_axes ("legend", varargin);
  entries = [];
  if (~isempty (args) && isnumeric (args{1}) && all (ishghandle (args{1})))
    entries = args{1}(:);
    args(1) = [];
  end
  if (isequal (args, {"off"}))
    old = get (ax, "legend");
    __go_delete__ (old(ishghandle (old)));
    varargout = {[]}(1:nargout);
    return;
  end
  [labels, pairs] = split_labels (args);
  is_new = ~any (ishghandle (get (ax, "legend")));
  h = __go_companion__ (ax, "legend", struct ("string", {{}}, "entries", [], "location", "northeast",
                                       "orientation", "vertical", "numcolumns", [],
                                       "textcolor", [0, 0, 0], "edgecolor", [0.15, 0.15, 0.15],
                                       "interpreter", "tex", "autoupdate", "on",
                                       "itemtokensize", [30, 18], "textposition", "right"));
  if (is_new)
    set (h, "fontsize", 0.9 * get (ax, "fontsize"));
  end
  if (is_new || ~isempty (labels) || ~isempty (entries))
    assign_entries (h, ax, entries, labels);
  end
  set (h, pairs{:});
  varargout = {h, zeros(1, 0), get(h, "entries")(:).', get(h, "string")}(1:nargout);
end

function [labels, pairs] = split_labels (args)
  options = struct ("show", {{"visible", "on"}}, "hide", {{"visible", "off"}},
                    "boxon", {{"box", "on"}}, "boxoff", {{"box", "off"}},
                    "left", {{"textposition", "left"}}, "right", {{"textposition", "right"}});
  if (isscalar (args) && ischar (args{1}) && isrow (args{1}) && isfield (options, args{1}))
    labels = {};
    pairs = options.(args{1});
    return;
  end
  names = {"location", "orientation", "numcolumns", "fontsize", "fontweight", "fontname", "box", ...
           "interpreter", "textcolor", "edgecolor", "color", "position", "autoupdate", "units"};
  is_name = cellfun (@(arg) ischar (arg) && any (strcmpi (arg, names)), args(1:end-1));
  count = find ([is_name, false, true], 1) - 1;
  count = merge (~isempty (args) && iscell (args{1}), 1, min (count, numel (args)));
  if (~all (cellfun (@(arg) ischar (arg) || iscellstr (arg), args(1:count))))
    error ("legend: the labels must be strings");
  end
  labels = [{}, cellfun(@(arg) cellstr (arg)(:).', args(1:count), "UniformOutput", false){:}];
  pairs = args(count+1:end);
end

function assign_entries (h, ax, entries, labels)
  if (isempty (entries))
    entries = flipud (get (ax, "children"));
    entries = entries(ismember (get (entries, {"type"}), {"line", "patch", "surface", "hggroup"}));
  else
    set (h, "autoupdate", "off");
  end
  if (isempty (labels) && ~isempty (entries))
    labels = get (entries, {"displayname"}).';
    named = ~cellfun ("isempty", labels);
    if (any (named))
      entries = entries(named);
      labels = labels(named);
    else
      labels = arrayfun (@(k) sprintf ("data%d", k), 1:numel (entries), "UniformOutput", false);
    end
  elseif (numel (labels) > numel (entries))
    warning ("legend: ignoring extra labels");
  end
  count = min (numel (labels), numel (entries));
  for k = 1:count
    set (entries(k), "displayname", labels{k});
  end
  set (h, "entries", entries(1:count), "string", labels(1:count));
end
