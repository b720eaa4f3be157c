% h = __go_series__ (parent, properties, parts, pairs)
%
% Make a group with the extra properties in a struct, and then set the pairs.  Whenever
% it changes, parts (group) lists its children, each as {type, name, value, ...}.
function h = __go_series__ (parent, properties, parts, pairs)
  h = create_object ("hggroup", parent, {});
  store = objects ();
  group = store(h);
  for [value, name] = properties
    group.(name) = value;
  end
  group.internal.parts = parts;
  store(h) = group;
  try
    set (h, struct (), pairs{:});
  catch problem
    __go_delete__ (h);
    rethrow (problem);
  end
end
