% grid on
% grid off
% grid minor
% grid (ax, ...)
%
% Show or hide the grid lines, or the minor ones.  With no "on" or "off", toggle them.
function grid (varargin)
  [ax, args] = target_axes ("grid", varargin);
  [minor, args] = take_flag (args, "minor");
  state = switched ("grid", args, get (ax, merge (minor, "xminorgrid", "xgrid")));
  if (~minor || strcmp (state, "on"))
    set (ax, "xgrid", state, "ygrid", state, "zgrid", state);
  end
  if (minor || strcmp (state, "off"))
    set (ax, "xminorgrid", state, "yminorgrid", state, "zminorgrid", state);
  end
end
