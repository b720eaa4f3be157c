% tf = is_log (ax, axis)
%
% Whether axis "x", "y", "z" or "c" of axes is logarithmic.
function tf = is_log (ax, axis)
  tf = axis ~= "c" && strcmp (ax.([axis, "scale"]), "log");
end
