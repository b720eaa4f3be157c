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
  while (~isempty (args))
    [groups{end+1}, args] = next_group (caller, args, dimensions);
  end

  ax = begin_plot (ax, setup{:});
  if (dimensions == 2 && ~isempty (setup))
    set (ax, setup{:});
  end
  h = zeros (0, 1);
  has_key = false;
  for k = 1:numel (groups)
    [x, y, z, style, pairs] = groups{k}{:};
    has_key = has_key || any (strcmp (style, "displayname"));
    for j = 1:columns (x)
      own = {"xdata", x(:, j), "ydata", y(:, j)};
      if (dimensions == 3)
        own(5:6) = {"zdata", z(:, j)};
      end
      h(end+1, 1) = __go_create__ ("line", ax, [own, next_style(ax, style), style, pairs]);
    end
  end
  if (has_key)
    legend (ax, "show");
  end
end

function [group, args] = next_group (caller, args, dimensions)
  count = 0;
  while (count < min (dimensions, numel (args))
         && (isnumeric (args{count + 1}) || islogical (args{count + 1})))
    count += 1;
  end
  data = args(1:count);
  if (dimensions == 3 && any (count == 1:2) && iscomplex (data{end}))
    [x, y, z] = series_columns (caller, [merge(count == 1, {1:length(data{1})}, data(1)), ...
                                         {real(data{end}), imag(data{end})}]);
    data = {x, y, z};
  elseif (count == 0 || (dimensions == 3 && count < 3))
    error ("%s: invalid input: expected %d numeric arrays", caller, dimensions);
  end
  group = cell (1, 5);
  [group{1:dimensions}] = series_columns (caller, data);
  if (count == 2 && dimensions == 2 && isscalar (data{1}) ~= isscalar (data{2}))
    % Against a scalar, each value is a series of its own.
    group(1:2) = {group{1}(:).', group{2}(:).'};
  end
  [style, args] = __take_format__ (args(count+1:end));
  if (rows (group{1}) == 1 && ~any (strcmp (style, "linestyle")))
    style = [{"marker", "."}, style];
  end
  count = 0;
  while (count < numel (args) && (ischar (args{count + 1}) || isstruct (args{count + 1})))
    count += 1 + ischar (args{count + 1});
  end
  if (count > numel (args))
    error ("%s: '%s' is neither a format nor a property with a value", caller, args{end});
  end
  group(4:5) = {style, args(1:count)};
  args(1:count) = [];
end
