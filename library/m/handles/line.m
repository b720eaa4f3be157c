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
  takes_next_colour = ~isempty (data) && ~any (strcmpi (pairs, "color"));
  names = {"xdata", "ydata", "zdata"};
  for k = 1:numel (h)
    own = cell (2, numel (data));
    for axis = 1:numel (data)
      own(:, axis) = {names{axis}; data{axis}(:, min (k, end))};
    end
    h(k) = create_object ("line", parent, [own(:).', pairs]);
    if (takes_next_colour)
      set (h(k), "color", __next_line_color__ (ancestor (h(k), "axes")));
    end
  end
  varargout = {h}(1:nargout);
end
