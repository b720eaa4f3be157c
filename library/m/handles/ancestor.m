% found = ancestor (h, type)
% found = ancestor (h, type, "toplevel")
%
% The nearest (or furthest) object of a type, or of one of several, that is or holds h.
function found = ancestor (h, type, furthest)
  if (nargin < 2)
    print_usage ();
  elseif (numel (h) > 1)
    options = merge (nargin == 3, {"toplevel"}, {});
    found = arrayfun (@(one) ancestor (one, type, options{:}), h(:), "UniformOutput", false);
    return;
  end
  found = [];
  while (~isempty (h) && (isempty (found) || nargin == 3))
    object = __go_object__ (h, "ancestor");
    if (any (strcmpi (object.type, type)))
      found = h;
    end
    h = object.parent;
  end
end
