% [ax, h1, h2] = plotyy (x1, y1, x2, y2)
% [ax, h1, h2] = plotyy (x1, y1, x2, y2, plot1, plot2)
%
% Plot two sets of data against one x axis, with a y axis on each side.
function varargout = plotyy (varargin)
  [ax, args] = __plt_get_axis_arg__ ("plotyy", varargin{:});
  if (~any (numel (args) == 4:6))
    print_usage ();
  end
  args(end+1:5) = {@plot};
  [x1, y1, x2, y2, first, second] = args{[1:5, end]};
  ax = newplot (ax);
  axes (ax);
  h1 = feval (first, x1, y1);
  ax(2) = axes ("position", get (ax, "position"));
  colours = get (ax(1), "colororder");
  set (ax(2), "colororder", circshift (colours, -numel (h1)), "nextplot", "replacechildren");
  h2 = feval (second, x2, y2);
  set (ax(1), "box", "off", "ycolor", colours(1, :), "position",
       [0, 0, -0.04, 0] + get (ax(1), "position"));
  set (ax(2), "box", "off", "ycolor", get (ax(2), "colororder")(1, :),
       "position", get (ax(1), "position"), "color", "none", "yaxislocation", "right", "xticklabel", {});
  linkaxes (ax, "x");
  axes (ax(1));
  varargout = {ax, h1, h2}(1:nargout);
end
