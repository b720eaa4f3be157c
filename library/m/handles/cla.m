% cla
% cla reset
% cla (ax, ...)
%
% Delete what is plotted in axes.  With "reset", give them their default properties too.
function cla (varargin)
  [ax, options] = __plt_get_axis_arg__ ("cla", varargin{:});
  if (isempty (ax))
    ax = gca ();
  end
  if (any (strcmpi (options, "reset")))
    __go_renew__ (ax);
  else
    __go_delete__ (get (ax, "children"));
    set (ax, "colororderindex", 1, "linestyleorderindex", 1);
  end
end
