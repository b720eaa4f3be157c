% fplot (f, [low, high])
% fplot (f, [low, high], n, format, name, value, ...)
% [x, y] = fplot (...)
%
% Plot a function over an interval, by default [-5, 5], or return the points.
function [x, y] = fplot (varargin)
  [ax, args] = __plt_get_axis_arg__ ("fplot", varargin{:});
  if (isempty (args))
    print_usage ();
  end
  f = args{1};
  if (is_function_handle (f))
    name = func2str (f);
  else
    name = char (f);
    f = formula_arguments ("fplot", {f}, 1).functions{1};
  end
  [numbers, rest] = parseparams (args(2:end));
  limits = [numbers, {[-5, 5]}]{1};
  places = linspace (limits(1), limits(2), max ([1001, numbers{2:end}])).';
  values = vertcat (arrayfun (@(t) f (t)(:).', places, "UniformOutput", false){:});
  if (nargout > 0)
    [x, y] = deal (places, values);
  else
    h = plot (num2cell (ax){:}, places, values, rest{:});
    ax = get (h(1), "parent");
    axis (ax, limits);
    for k = find (cellfun ("isempty", get (h, {"displayname"}))).'
      set (h(k), "displayname", [name, merge(isscalar (h), "", sprintf ("(:,%d)", k))]);
    end
    legend (ax, "show");
  end
end
