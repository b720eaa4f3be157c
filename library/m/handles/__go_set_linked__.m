% __go_set_linked__ (h, name, value)
%
% Set a property that others depend on, and those with it.  This is what set calls.
function __go_set_linked__ (h, name, value)
  object = __go_object__ (h);
  switch (name)
    case "children"
      value = reordered (object.children, value);
    case "units"
      object = in_units (h, object, value);
    case {"paperunits", "papertype", "paperorientation"}
      object = on_paper (object, name, value);
    case {"position", "outerposition"}
      [object, value] = placed (object, name, value);
    case {"title", "xlabel", "ylabel", "zlabel"}
      set_label_of (h, name, value);
      return;
    case "cameraposition"
      toward = (value(:).' - get (h, "cameratarget")) ./ get (h, "dataaspectratio");
      object.view = [atan2d(toward(1), 0 - toward(2)), atan2d(toward(3), norm (toward(1:2)))];
    case "view"
      object.camerapositionmode = object.cameraupvectormode = "auto";
    case "location"
      object.positionconstraint = merge (strcmp (value, "none"), "innerposition", "outerposition");
    otherwise
      if (strcmp (value, "manual"))
        object.(name(1:end-4)) = automatic_value (object, name(1:end-4));
      end
  end
  object.(name) = value;
  __go_store__ (h, object);
  if (strcmp (object.type, "axes") && ~isempty (regexp (name, '(color|font.*)$', "once")))
    restyle_labels (object, name);
  end
end

function children = reordered (children, wanted)
  listed = ismember (children, wanted);
  if (nnz (listed) ~= numel (wanted))
    error ("set: new children must be a permutation of existing children");
  end
  children(listed) = wanted;
end

function object = in_units (h, object, units)
  if (any (strcmp (object.type, {"figure", "axes"})))
    from_pixels = @(p) (p - [1, 1, 0, 0]) ./ unit_size (units, object.parent) + origin (units);
    to_pixels = @(p) (p - origin (object.units)) .* unit_size (object.units, object.parent);
    object.position = from_pixels (to_pixels (object.position) + [1, 1, 0, 0]);
    object.outerposition = from_pixels (to_pixels (object.outerposition) + [1, 1, 0, 0]);
  elseif (strcmp (object.type, "text") && strcmp (object.positionmode, "manual"))
    ax = ancestor (h, "axes");
    [start, extent] = text_frame (ax, object.units);
    fraction = (object.position(1:2) - start) ./ extent;
    [start, extent] = text_frame (ax, units);
    object.position(1:2) = start + fraction .* extent;
  elseif (h == 0)
    pixels = (object.screensize - origin (object.units)) .* unit_size (object.units, []);
    object.screensize = object.monitorpositions = pixels ./ unit_size (units, []) + origin (units);
  end
end

% Pixels count from one.
function position = origin (units)
  position = strcmp (units, "pixels") * [1, 1, 0, 0];
end

% The bottom left corner of axes, and their extent, in the units of a text.
function [start, extent] = text_frame (ax, units)
  start = [0, 0];
  extent = (getpixelposition (ax) ./ unit_size (units, ax))(3:4);
  if (strcmp (units, "data"))
    limits = vertcat (get (ax, {"xlim", "ylim"}){:}).';
    [start, extent] = deal (limits(1, :), diff (limits));
  end
end

function fig = on_paper (fig, name, value)
  per_inch = @(units) merge (strcmp (units, "normalized"), 1 ./ [8.5, 11],
                             96 ./ unit_size (units, [])(1));
  if (strcmp (name, "paperunits"))
    ratio = [1, 1] .* per_inch (value) ./ per_inch (fig.paperunits);
    fig.papersize .*= ratio;
    fig.paperposition .*= [ratio, ratio];
  elseif (strcmp (name, "paperorientation"))
    fig.papersize = sort (fig.papersize, merge (strcmp (value, "portrait"), "ascend", "descend"));
  else
    inches = struct ("usletter", [8.5, 11], "uslegal", [8.5, 14], "tabloid", [11, 17],
                     "a3", [297, 420] / 25.4, "a4", [210, 297] / 25.4, "a5", [148, 210] / 25.4);
    if (isfield (inches, lower (value)))
      fig.papersize = inches.(lower (value)) .* per_inch (fig.paperunits);
      fig = on_paper (fig, "paperorientation", fig.paperorientation);
    end
  end
end

function [object, value] = placed (object, name, value)
  if (strcmp (object.type, "text") && any (numel (value) == [2, 3]))
    value(end+1:3) = 0;
  elseif (strcmp (object.type, "text") || numel (value) ~= 4)
    error ("set: %s must be %s", name,
           merge (strcmp (object.type, "text"), "[x, y, z]", "[left, bottom, width, height]"));
  elseif (strcmp (object.type, "axes"))
    object.positionconstraint = merge (name(1) == "o", "outerposition", "innerposition");
    usual = __go_factory__ ("axes").position;
    if (name(1) == "o")
      object.position = [value(1:2), 0, 0] + usual .* value([3, 4, 3, 4]);
    else
      extent = value(3:4) ./ usual(3:4);
      object.outerposition = [value(1:2) - usual(1:2) .* extent, extent];
    end
  else
    object.position = object.outerposition = value;
  end
end

function set_label_of (ax, name, value)
  if (isscalar (value) && isgraphics (value, "text"))
    if (value ~= get (ax, name))
      copied = {"string", "color", "fontsize", "fontweight", "fontangle", "interpreter"};
      set (get (ax, name), copied, get (value, copied));
      __go_delete__ (value);
    end
  else
    set (get (ax, name), "string", value);
  end
end

function restyle_labels (ax, changed)
  property = regexp (changed, 'color|fontsize|fontweight', "match", "once");
  for name = {"title", "xlabel", "ylabel", "zlabel"}
    pairs = label_style (ax, name{1});
    k = find (strcmp (pairs, property));
    is_meant = changed(1) == "f" || changed(1) == merge (changed(1) == "l", name{1}(2), name{1}(1));
    if (is_meant && ~isempty (k) && any (ishghandle (ax.(name{1}))))
      set (ax.(name{1}), pairs{k + [0, 1]});
    end
  end
end
