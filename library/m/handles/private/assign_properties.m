% assign_properties (h, pairs)
%
% Set properties of one object, then bring what depends on them up to date.
function assign_properties (h, pairs)
  store = objects ();
  object = store(h);
  names = pairs(1:2:end);
  for k = 1:numel (names)
    value = pairs{2 * k};
    if (strncmpi (names{k}, "default", 7))
      object = with_default (object, names{k}, value);
      continue;
    end
    name = names{k} = property_name ("set", object, names{k});
    value = checked_value (object, name, value);
    switch (name)
      case "parent"
        move_to_parent (h, object.parent, value);
      case "children"
        value = reordered (object.children, value);
      case "units"
        object = in_units (object, value);
      case {"position", "outerposition"}
        [object, value] = placed (object, name, value);
      case {"title", "xlabel", "ylabel", "zlabel"}
        store(h) = object;
        set (read_property (h, name), "string", value);
        object = store(h);
        continue;
      case {"xlimmode", "ylimmode", "zlimmode", "climmode", "xtickmode", "ytickmode", "ztickmode"}
        object.(name(1:end-4)) = automatic_value (object, name(1:end-4));
    end
    object.(name) = value;
    if (isfield (object, [name, "mode"]))
      object.([name, "mode"]) = "manual";
    end
  end
  if (strcmp (object.type, "patch"))
    object = match_patch_forms (object, names);
  end
  store(h) = object;

  if (~isempty (object.internal.parts))
    rebuild_parts (h, object);
  end
  for k = find (isfield (object.internal.listeners, names))
    cellfun (@(callback) run_callback (callback, h), object.internal.listeners.(names{k}));
  end
end

function object = with_default (object, given, value)
  [type, name] = split_default ("set", given);
  factory = factory_object (type);
  if (ischar (value) && any (strcmp (value, {"remove", "factory"})))
    value = factory.(name);
  end
  object.internal.defaults.(type).(name) = checked_value (factory, name, value);
end

function move_to_parent (h, old, new)
  above = new;
  while (~isempty (above))
    if (above == h)
      error ("set: an object cannot be placed inside itself");
    end
    above = fetch_object ("set", above).parent;
  end
  detach (h, old);
  store_field (new, "children", [h; objects()(new).children]);
end

function children = reordered (children, wanted)
  listed = ismember (children, wanted);
  if (nnz (listed) ~= numel (wanted))
    error ("set: new children must be a permutation of existing children");
  end
  children(listed) = wanted;
end

function object = in_units (object, units)
  if (any (strcmp (object.type, {"figure", "axes"})))
    ratio = unit_size (object.units, object.parent) ./ unit_size (units, object.parent);
    object.position .*= ratio;
    object.outerposition .*= ratio;
  end
end

function [object, value] = placed (object, name, value)
  if (strcmp (object.type, "text") && numel (value) == 2)
    value(3) = 0;
  elseif (any (strcmp (object.type, {"figure", "axes"})) && numel (value) ~= 4)
    error ("set: %s must be [left, bottom, width, height]", name);
  elseif (strcmp (object.type, "axes"))
    object.positionconstraint = merge (name(1) == "o", "outerposition", "innerposition");
    if (name(1) == "o")
      usual = factory_object ("axes").position;
      object.position = [value(1:2), 0, 0] + usual .* value([3, 4, 3, 4]);
    end
  elseif (strcmp (object.type, "figure"))
    object.position = value;
  end
end

% A patch is described both by coordinates and by faces and vertices.
function patch = match_patch_forms (patch, changed)
  if (any (ismember (changed, {"faces", "vertices", "facevertexcdata"})))
    faces = patch.faces.';
    used = faces >= 1 & faces <= rows (patch.vertices);
    patch.zdata = [];
    for axis = 1:min (columns (patch.vertices), 3)
      coordinates = NaN (size (faces));
      coordinates(used) = patch.vertices(faces(used), axis);
      patch.(["xyz"(axis), "data"]) = coordinates;
    end
  elseif (any (ismember (changed, {"xdata", "ydata", "zdata", "cdata"})))
    x = patch.xdata;
    if (numel (x) == numel (patch.ydata) && any (numel (patch.zdata) == [0, numel(x)]))
      patch.vertices = [x(:), patch.ydata(:), reshape(patch.zdata, numel (x), [])];
      patch.faces = reshape (1:numel (x), merge (isvector (x), [numel(x), 1], size (x))).';
    end
    patch.facevertexcdata = reshape (patch.cdata, [], size (patch.cdata, 3));
  end
end
