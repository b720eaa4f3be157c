% h = struct2hdl (s)
% h = struct2hdl (s, parent)
%
% Make the graphics object that hdl2struct has described, with all that is inside it.  Bars,
% stems and other series become groups of plain lines and patches.
function h = struct2hdl (s, parent)
  if (nargin < 1 || ~isstruct (s) || ~all (isfield (s, {"type", "properties", "children"})))
    error ("struct2hdl: S must be a struct from hdl2struct");
  end
  given = cell2struct (struct2cell (s.properties), lower (fieldnames (s.properties)));
  kind = regexprep (s.type, '.*\.', "");
  if (strcmp (kind, "figure"))
    h = figure ();
  elseif (nargin < 2)
    h = struct2hdl (s, merge (strcmp (kind, "axes"), @gcf, @gca) ());
    return;
  elseif (isfield (given, "tag") && any (strcmp (given.tag, {"legend", "colorbar"})))
    h = companion (given, parent);
    return;
  else
    h = feval (plain_kind (kind), "parent", parent);
  end
  labels = {"title", "xlabel", "ylabel", "zlabel"};
  for k = 1:numel (s.children)
    role = find (s.special(1:min (end, 4)) == k & strcmp (kind, "axes"));
    if (isempty (role))
      struct2hdl (s.children(k), h);
    else
      label = s.children(k).properties;
      kept = intersect (fieldnames (label), {"string", "String", "fontsize", "interpreter", "color"});
      cellfun (@(name) set (get (h, labels{role}), name, label.(name)), kept);
    end
  end
  restore (h, given);
end

function kind = plain_kind (kind)
  if (strcmp (kind, "lineseries"))
    kind = "line";
  elseif (~any (strcmp (kind, {"axes", "line", "text", "patch", "surface", "image", "light", "hggroup"})))
    error ("Octave:undefined-function", "struct2hdl: objects of type '%s' are not supported", kind);
  end
end

function h = companion (given, parent)
  ax = get (ancestor (parent, "figure"), "currentaxes");
  h = feval (given.tag, ax);
  for name = intersect (fieldnames (given), {"location", "orientation", "box", "visible"}).'
    set (h, name{1}, given.(name{1}));
  end
end

function restore (h, given)
  derived = {"parent", "children", "type", "beingdeleted", "number", "currentaxes", "currentobject", ...
             "title", "xlabel", "ylabel", "zlabel", "legend", "colorbar", "extent", "tightinset", ...
             "outerposition", "innerposition", "currentpoint", "nextseriesindex"};
  if (isfield (given, "faces") && ~isempty (given.faces))
    derived = [derived, {"xdata", "ydata", "zdata", "cdata"}];
  end
  if (isfield (given, "units") && isprop (h, "units"))
    set (h, "units", given.units);
  end
  derived = [derived, fieldnames(given)(endsWith (fieldnames (given), "fcn")).'];
  refused = {};
  for [value, name] = given
    is_automatic = isfield (given, [name, "mode"]) && strcmp (given.([name, "mode"]), "auto");
    if (~is_automatic && ~any (strcmp (name, derived)) && isprop (h, name)
        && ~isequaln (get (h, name), value))
      try
        set (h, name, value);
      catch
        refused{end+1} = name;
      end
    end
  end
  if (~isempty (refused))
    warning ("struct2hdl: a %s could not be given its %s", get (h, "type"), strjoin (refused, ", "));
  end
end
