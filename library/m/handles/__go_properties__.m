% values = __go_properties__ (handles)
% values = __go_properties__ (h, "unplaced")
%
% A struct of all the properties of each object.  This is what get calls.  "unplaced" leaves out
% the work of finding where text and legends are drawn.
function values = __go_properties__ (h, ~)
  if (~isscalar (h))
    values = vertcat (arrayfun (@__go_properties__, h(:), "UniformOutput", false){:});
    return;
  end
  values = __go_object__ (h);
  known = values;
  for name = fieldnames (values.internal.computed).'
    name = name{1};
    if (any (strcmp (name, {"position", "extent", "tightinset"})) && nargin == 2)
      continue;
    elseif (any (strcmp (name, {"position", "extent", "tightinset", "title", "xlabel", "ylabel", ...
                                "zlabel"})))
      values.(name) = get (h, name);
    else
      % The limits come first, so that the data is gone through only once.
      values.(name) = known.(name) = automatic_value (known, name);
      known.internal.settled.(name) = true;
    end
  end
  values.children = get (h, "children");
  values = rmfield (values, "internal");
end
