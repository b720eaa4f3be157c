% rebuild_parts (h, group)
%
% Replace the children of a series, such as a bar chart, by those that its properties
% now call for.
function rebuild_parts (h, group)
  parts = group.internal.parts (group);
  __go_delete__ (group.children);
  for k = 1:numel (parts)
    create_object (parts{k}{1}, h, parts{k}(2:end));
  end
end
