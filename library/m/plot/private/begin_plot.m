% ax = begin_plot (ax, name, value, ...)
%
% Make axes ready for a plot.  Unless hold is on they get a box, and the given properties.
function ax = begin_plot (ax, varargin)
  ax = newplot (ax);
  if (~strcmp (get (ax, "nextplot"), "add"))
    set (ax, "box", "on", varargin{:});
  end
end
