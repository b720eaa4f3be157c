% close
% close (h)
% close all
% close (name)
%
% Close the current figure, the given ones, all of them, or those with a name.  Each
% figure's CloseRequestFcn does the closing, unless the last argument is "force".
function status = close (varargin)
  forced = strcmpi (varargin, "force");
  hidden = strcmpi (varargin, "hidden");
  which = varargin(~forced & ~hidden);
  if (isempty (which))
    figures = get (0, "currentfigure");
  elseif (strcmpi (which{1}, "all"))
    figures = merge (any (hidden | forced), allchild (0), get (0, "children"));
  elseif (ischar (which{1}))
    figures = findall (0, "-depth", 1, "name", which{1});
  elseif (all (isfigure (which{1})))
    figures = which{1};
  else
    error ('close: the argument must be "all", a figure name or figure handles');
  end
  for k = 1:numel (figures)
    if (any (forced))
      __go_delete__ (figures(k));
    elseif (isfigure (figures(k)))
      __go_callback__ (get (figures(k), "closerequestfcn"), figures(k));
    end
  end
  if (nargout > 0)
    status = double (~any (isfigure (figures)));
  end
end
