% lighting flat
% lighting gouraud
% lighting none
%
% Say whether lights shade the surfaces and patches of the current axes.
function lighting (varargin)
  [ax, args] = target_axes ("lighting", varargin);
  if (~isscalar (args) || ~any (strcmpi (args{1}, {"flat", "gouraud", "phong", "none"})))
    error ('lighting: the argument must be "flat", "gouraud" or "none"');
  end
  set (findobj (ax, "-property", "facelighting"), "facelighting", lower (args{1}));
end
