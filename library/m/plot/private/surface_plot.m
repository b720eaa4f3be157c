% h = surface_plot (caller, args, style, with_contours)
%
% Draw surf, mesh or one of their kin.
function h = surface_plot (caller, args, style, with_contours)
  [ax, data, rest] = split_data (caller, args, 1:4);
  ax = begin_plot (ax, space_view (3){:});
  h = surface (ax, data{:}, style{:}, rest{:});
  if (with_contours)
    holding = get (ax, "nextplot");
    set (ax, "nextplot", "add");
    [x, y, z] = get (h, {"xdata", "ydata", "zdata"}){:};
    [~, h(2, 1)] = contour (ax, x, merge (isvector (y), y(:).', y), z, "zlevel", zlim (ax)(1));
    set (ax, "nextplot", holding);
  end
end
