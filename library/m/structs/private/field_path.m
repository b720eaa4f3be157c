% path = field_path (caller, steps)
%
% The subscripts that a list of field names and cell arrays of indices describes.
function path = field_path (caller, steps)
  is_name = cellfun ("isclass", steps, "char");
  if (~all (is_name | cellfun ("isclass", steps, "cell")))
    error ("%s: invalid index: each must be a field name or a cell array", caller);
  end
  types = {"()", "."};
  path = struct ("type", types(is_name + 1), "subs", steps);
end
