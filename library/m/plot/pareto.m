% [h, ax] = pareto (y)
% [h, ax] = pareto (y, names)
%
% Draw the largest values, up to 95% of the total, as bars in falling order under a line of their
% running sum.  A second y axis shows percentages.
function varargout = pareto (varargin)
  [ax, args] = __plt_get_axis_arg__ ("pareto", varargin{:});
  if (~any (numel (args) == 1:2))
    print_usage ();
  end
  names = [args(2:end), {1:numel(args{1})}]{1};
  if (isnumeric (names))
    names = arrayfun (@num2str, names, "UniformOutput", false);
  end
  names = cellstr (names);
  [y, order] = sort (double (args{1}(:).'), "descend");
  if (numel (names) ~= numel (y) || ~(sum (y) > 0))
    error ("pareto: Y must have a positive sum, and one name for each value");
  end
  sums = cumsum (y);
  count = find (sums >= 0.95 * sums(end), 1);
  limits = [0.4, count + 0.6];

  ax = newplot (ax);
  h = bar (ax, 1:count, y(1:count));
  h(2, 1) = line (ax, 1:numel (y), sums, "color", get (ax, "colororder")(2, :));
  set (ax, "xlim", limits, "ylim", [0, sums(end)], "xtick", 1:count, "box", "off",
       "xticklabel", names(order(1:count)), "position", get (ax, "position") - [0, 0, 0.04, 0]);
  ax(2) = axes ("parent", get (ax, "parent"), "position", get (ax, "position"), "color", "none",
                "xlim", limits, "xtick", [], "ylim", [0, 100], "yaxislocation", "right",
                "ytick", 0:20:100, "yticklabel", ostrsplit (sprintf ("%d%% ", 0:20:100), " ", true));
  axes (ax(1));
  varargout = {h, ax}(1:nargout);
end
