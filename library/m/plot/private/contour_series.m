% results = contour_series (caller, args)
%
% Draw contour, contourf or contour3.  The results are the contour matrix and the handle.
function results = contour_series (caller, args)
  [ax, data, rest] = split_data (caller, args, 1:4);
  [x, y, z, levels] = contour_grid (caller, data);
  [style, rest] = __take_format__ (rest);
  pairs = [style, rest];
  pairs(strcmpi (pairs, "color") | strcmpi (pairs, "edgecolor")) = {"linecolor"};
  filled = strcmp (caller, "contourf");
  raised = strcmp (caller, "contour3");
  c = contourc (x, y, z, [levels, levels]);
  if (any (numel (data) == [1, 3]) || isscalar (data{end}))
    levels = unique ([min(z(isfinite (z))), levels]);
  end
  if (~filled && numel (data) < 3)
    [x, y] = deal (1:columns (z), 1:rows (z));
  elseif (~filled)
    [x, y] = data{1:2};
  end
  own = struct ("xdata", x, "ydata", y, "zdata", z, "levellist", levels, "contourmatrix", c,
                "fill", merge (filled, "on", "off"), "linecolor", merge (filled, [0, 0, 0], "auto"),
                "linestyle", "-", "linewidth", 0.5, "showtext", "off", "labelspacing", 144,
                "zlevel", merge (raised, "auto", []));
  ax = begin_plot (ax, "layer", "top", space_view (2 + raised){:});
  if (~ishold (ax))
    set (ax, "xlim", [min(x(:)), max(x(:))], "ylim", [min(y(:)), max(y(:))]);
  end
  own.levelstep = mean (diff (levels(:)));
  h = __go_series__ (ax, own, @parts, {});
  addlistener (h, "levelstep", @step_levels);
  set (h, pairs{:});
  results = {c, h};
end

function step_levels (h, ~)
  [z, step] = get (h, {"zdata", "levelstep"}){:};
  z = z(isfinite (z));
  set (h, "levellist", step * (ceil (min (z) / step):floor (max (z) / step)));
end

function children = parts (g)
  children = {};
  [g.xdata, g.ydata] = contour_grid ("contour", {g.xdata, g.ydata, g.zdata, []});
  if (strcmp (g.fill, "on"))
    children = bands (g);
  end
  colour = merge (strcmp (g.linecolor, "auto"), "flat", g.linecolor);
  for level = g.levellist(:).'
    curves = level_curves (g.xdata, g.ydata, g.zdata, level);
    if (isempty (curves))
      continue;
    end
    % A NaN vertex breaks the outline of a patch, and keeps it from closing.
    points = [[curves; repmat({[NaN; NaN]}, size (curves))]{:}].';
    height = merge (ischar (g.zlevel), level, g.zlevel);
    children{end+1} = [{"patch", "xdata", points(:, 1), "ydata", points(:, 2), ...
                        "zdata", repmat(height, rows (points), 1), "cdata", level, ...
                        "facecolor", "none", "edgecolor", colour}, ...
                       copied(g, "linestyle", "linewidth")];
    if (strcmp (g.showtext, "on"))
      children = [children, cellfun(@(curve) label (curve, level), curves, "UniformOutput", false)];
    end
  end
end

function child = label (curve, level)
  child = {"text", "position", curve(:, ceil (end / 2)), "string", sprintf("%.4g", level), ...
           "horizontalalignment", "center", "fontsize", 8, "backgroundcolor", "w", "margin", 0};
end

% Each band is painted over the last.  A border of -Inf closes every curve along the edge of
% the grid, and returning to the first point after each loop makes the loops one polygon.
function children = bands (g)
  bordered = @(m) m([1, 1:end, end], [1, 1:end, end]);
  z = -Inf (size (g.zdata) + 2);
  z(2:end-1, 2:end-1) = merge (isnan (g.zdata), -Inf, g.zdata);
  children = {};
  for level = unique ([min(g.zdata(:)), g.levellist(:).'])
    loops = level_curves (bordered (g.xdata), bordered (g.ydata), z, level);
    if (~isempty (loops))
      points = [[loops; repmat({loops{1}(:, 1)}, size (loops))]{:}].';
      children{end+1} = {"patch", "xdata", points(:, 1), "ydata", points(:, 2), "cdata", level, ...
                         "facecolor", "flat", "edgecolor", "none"};
    end
  end
end
