% hidden on
% hidden off
% state = hidden ()
%
% Choose whether meshes hide what is behind them.  With no argument, change that.
function varargout = hidden (wanted = "")
  meshes = findobj (gca (), "type", "surface", "edgecolor", "flat");
  if (isempty (wanted))
    wanted = merge (any (strcmp (get (meshes, "facecolor"), "none")), "on", "off");
  elseif (~any (strcmp (wanted, {"on", "off"})))
    error ('hidden: the state must be "on" or "off"');
  end
  set (meshes, "facecolor", merge (strcmp (wanted, "on"), "w", "none"));
  varargout = {wanted}(1:nargout);
end
