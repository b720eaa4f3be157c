% [ax, args] = target_axes (caller, args)
%
% The axes that the arguments name, or else the current ones, and the other arguments.
function [ax, args] = target_axes (caller, args)
  [ax, args] = __plt_get_axis_arg__ (caller, args{:});
  if (isempty (ax))
    ax = gca ();
  end
end
