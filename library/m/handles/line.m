% h = line (x, y)
% h = line (x, y, z)
% h = line (..., name, value, ...)
%
% Add a line to the current axes without clearing them: one for each column of a matrix.
function varargout = line (varargin)
  [parent, data, pairs] = split_primitive ("line", varargin);
  if (~any (numel (data) == [0, 2, 3]))
    print_usage ();
  end
  is_vector = cellfun (@isvector, data);
  data(is_vector) = cellfun (@(v) v(:), data(is_vector), "UniformOutput", false);
  if (any (diff (cellfun ("size", data, 1))))
    error ("line: number of X, Y and Z points must be equal");
  end
  h = zeros (max ([cellfun("size", data, 2), isempty(data)]), 1);
  names = {"xdata", "ydata", "zdata"};
  for k = 1:numel (h)
    own = cell (2, numel (data));
    for axis = 1:numel (data)
      own(:, axis) = {names{axis}; data{axis}(:, min (k, end))};
    end
    h(k) = __go_create__ ("line", parent, [own(:).', pairs]);
  end
  if (~isempty (data) && ~isempty (h) && ~any (strncmpi (pairs, "col", 3)))
    [order, first] = get (ancestor (h(1), "axes"), {"colororder", "colororderindex"}){:};
    set (h, {"color"}, num2cell (order(mod (first + (-1:numel (h) - 2), rows (order)) + 1, :), 2));
  end
  varargout = {h}(1:nargout);
end
