% s = hdl2struct (h)
%
% Describe a graphics object and all that is inside it, for struct2hdl.
function s = hdl2struct (h)
  if (nargin < 1 || ~isscalar (h) || ~ishghandle (h))
    print_usage ();
  end
  values = get (h);
  inside = flipud (allchild (h));
  special = [];
  if (strcmp (values.type, "axes"))
    labels = [get(h, {"title", "xlabel", "ylabel", "zlabel"}){:}];
    inside = [setdiff(inside, labels, "stable")(:); labels(:)];
    special = numel (inside) - 3:numel (inside);
  end
  children = arrayfun (@hdl2struct, inside, "UniformOutput", false);
  is_plain = @(x) isnumeric (x) || islogical (x) || ischar (x) || iscellstr (x);
  left_out = fieldnames (values)(~structfun (is_plain, values));
  s = struct ("handle", h, "type", values.type, "properties", rmfield (values, left_out),
              "children", vertcat (children{:}), "special", special);
end
