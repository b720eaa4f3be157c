% copies = copyobj (handles, parent)
%
% Copy graphics objects, with all that is inside them, into a parent.
function copies = copyobj (handles, parent)
  if (nargin ~= 2)
    print_usage ();
  end
  copies = zeros (numel (handles), 1);
  for k = numel (handles):-1:1
    copies(k) = copy_tree (handles(k), parent(min (k, end)));
  end
end

function copy = copy_tree (h, parent)
  object = __go_object__ (h, "copyobj");
  if (strcmp (object.type, "figure"))
    copy = object.number = figure ();
  else
    copy = __go_create__ (object.type, parent, {});
  end
  originals = object.children;
  object.children = copyobj (originals, copy);
  object.parent = parent;
  links = {"title", "xlabel", "ylabel", "zlabel", "currentaxes", "legend", "colorbar"};
  for k = find (isfield (object, links))
    object.(links{k}) = [[], object.children(ismember (originals, object.(links{k})))];
  end
  if (~isempty (object.internal.series))
    object.internal.series.children = flipud (object.children(:)).';
  end
  __go_store__ (copy, object);
end
