% handles = guihandles (h)
%
% A struct of the objects in the figure that holds h, by default the current one, under their tags.
function handles = guihandles (h = gcf ())
  if (~isscalar (h) || ~ishghandle (h) || h == 0)
    error ("guihandles: H must be a figure, or an object in one");
  end
  objects = findall (ancestor (h, "figure")).';
  tags = cellstr (get (objects, "tag"));
  handles = struct ();
  for tag = unique (tags(cellfun (@isvarname, tags)))(:).'
    handles.(tag{1}) = objects(strcmp (tags, tag{1}));
  end
end
