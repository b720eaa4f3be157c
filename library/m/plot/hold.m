% hold on
% hold off
% hold (ax, ...)
%
% Say whether later plots add to the axes or replace what is there.  With no word, toggle.
function hold (varargin)
  [ax, args] = target_axes ("hold", varargin);
  args(strcmpi (args, "all")) = {"on"};
  state = switched ("hold", args, merge (ishold (ax), "on", "off"));
  if (isempty (args))
    printf ("hold is now %s for current axes\n", state);
  end
  set (ax, "nextplot", merge (strcmp (state, "on"), "add", "replace"));
end
