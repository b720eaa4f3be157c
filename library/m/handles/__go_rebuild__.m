% __go_rebuild__ (h, changed)
%
% Give a series, such as a bar chart, the children that its properties now call for.  Where they
% are of the same types as before they stay, and keep what was set on them directly.
function __go_rebuild__ (h, changed)
  group = __go_object__ (h);
  before = group.internal.series.built;
  if (~isempty (before) && all (isfield (__go_factory__ ("hggroup"), changed)))
    return;
  end
  parts = group.internal.series.parts (group);
  children = group.internal.series.children;
  types = @(list) cellfun (@(part) part{1}, list, "UniformOutput", false);
  if (isequal (types (parts), types (before)) && all (ishghandle (children))
      && isequal (cellfun ("numel", parts), cellfun ("numel", before)))
    for k = 1:numel (parts)
      pairs = reshape (parts{k}(2:end), 2, []);
      is_new = ~cellfun (@isequaln, pairs(2, :), before{k}(3:2:end));
      set (children(k), pairs(:, is_new){:});
    end
  else
    __go_delete__ (children(ishghandle (children)));
    children = cellfun (@(part) __go_create__ (part{1}, h, part(2:end)), parts);
  end
  store_field (h, "internal", "series", struct ("parts", group.internal.series.parts,
                                                "built", {parts}, "children", children));
end
