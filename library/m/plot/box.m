% box on
% box off
% box (ax, ...)
%
% Show or hide the outline of the axes.  With no word, toggle it.
function box (varargin)
  [ax, args] = target_axes ("box", varargin);
  set (ax, "box", switched ("box", args, get (ax, "box")));
end
