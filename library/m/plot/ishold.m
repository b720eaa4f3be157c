% tf = ishold ()
% tf = ishold (h)
%
% Whether the next plot adds to axes, or to a figure's current axes, without clearing them.
function tf = ishold (h = gca ())
  if (isfigure (h))
    h = get (h, "currentaxes");
  end
  tf = strcmp (get (h, "nextplot"), "add");
end
