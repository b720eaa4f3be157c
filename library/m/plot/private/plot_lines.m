% h = plot_lines (caller, args, dimensions, setup)
%
% Draw the groups of coordinates, format and properties that plot and its kin take.
% setup lists properties for the axes.
function h = plot_lines (caller, args, dimensions, setup)
  [ax, args] = __plt_get_axis_arg__ (caller, args{:});
  if (isempty (args))
    error ("Octave:invalid-fun-call", "Invalid call to %s: there is nothing to plot", caller);
  end
  groups = {};
  has_key = false;
  while (~isempty (args))
    [groups{end+1}, style, args] = next_group (caller, args, dimensions);
    has_key = has_key || any (strcmp (style, "displayname"));
  end

  ax = begin_plot (ax, setup{:});
  if (dimensions == 2 && ~isempty (setup))
    set (ax, setup{:});
  end
  h = zeros (0, 1);
  for k = 1:numel (groups)
    h = [h; line(ax, groups{k}{:})];
  end
  if (has_key)
    legend (ax, "show");
  end
end

function [group, style, args] = next_group (caller, args, dimensions)
  is_data = @(arg) isnumeric (arg) || islogical (arg);
  count = min (find ([~cellfun(is_data, args), true], 1) - 1, dimensions);
  if (count == 0 || (dimensions == 3 && count < 3))
    error ("%s: invalid input: expected %d numeric arrays", caller, dimensions);
  end
  group = cell (1, dimensions);
  [group{:}] = series_columns (caller, args(1:count));
  [style, args] = take_format (args(count+1:end));
  if (rows (group{1}) == 1)
    style = [{"marker", "."}, style];
  end
  count = 0;
  while (count < numel (args) && ischar (args{count + 1}))
    count += 2;
  end
  if (count > numel (args))
    error ("%s: '%s' is neither a format nor a property with a value", caller, args{end});
  end
  group = [group, style, args(1:count)];
  args(1:count) = [];
end
