% h = gco ()
% h = gco (figure)
%
% The object that was last clicked in a figure, or [].
function h = gco (parent = get (0, "currentfigure"))
  h = [];
  if (~isempty (parent) && isprop (parent, "currentobject"))
    h = get (parent, "currentobject");
  end
end
