% [ax, args, count] = __plt_get_axis_arg__ (caller, ...)
%
% Separate the axes that the arguments of a plotting function name, first or as
% "parent", from the rest.  ax is empty if they name none.
function [ax, args, count] = __plt_get_axis_arg__ (~, varargin)
  ax = [];
  args = varargin;
  named = find (strcmpi (args(1:end-1), "parent"), 1);
  if (~isempty (args) && isscalar (args{1}) && isaxes (args{1}))
    ax = args{1};
    args(1) = [];
  elseif (~isempty (named) && isaxes (args{named + 1}))
    ax = args{named + 1};
    args(named + [0, 1]) = [];
  end
  count = numel (args);
end
