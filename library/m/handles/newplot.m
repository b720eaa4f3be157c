% ax = newplot ()
% ax = newplot (ax)
%
% Make axes ready for a new plot, by clearing them unless hold is on.
function varargout = newplot (ax)
  if (nargin == 0 || isempty (ax))
    if (strncmp (get (gcf (), "nextplot"), "replace", 7))
      set (clf (), "nextplot", "add");
    end
    ax = gca ();
  elseif (~isaxes (ax))
    ax = ancestor (ax, "axes");
  end
  switch (get (ax, "nextplot"))
    case "replace"
      __go_renew__ (ax);
    case "replacechildren"
      cla (ax);
  end
  varargout = {ax}(1:nargout);
end
