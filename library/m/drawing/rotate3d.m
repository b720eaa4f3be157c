% rotate3d on
% rotate3d off
%
% Allow or forbid turning axes with the mouse.  Figures have no windows, so this has no effect.
function rotate3d (varargin)
end
