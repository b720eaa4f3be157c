% h = __go_series__ (parent, properties, parts, pairs)
%
% Make a group with the extra properties in a struct, and then set the pairs.  Whenever
% it changes, parts (group) lists its children, each as {type, name, value, ...}.
function h = __go_series__ (parent, properties, parts, pairs)
  h = __go_create__ ("hggroup", parent, {});
  group = __go_object__ (h);
  for [value, name] = properties
    group.(name) = value;
    if (numel (name) > 4 && strcmp (name(end-3:end), "data"))
      group.([name, "source"]) = "";
    end
  end
  group.internal.series = struct ("parts", parts, "built", {{}}, "children", []);
  __go_store__ (h, group);
  try
    set (h, pairs{:});
  catch problem
    __go_delete__ (h);
    rethrow (problem);
  end
end
