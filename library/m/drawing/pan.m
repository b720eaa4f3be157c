% pan on
% pan off
%
% Allow or forbid panning with the mouse.  Figures have no windows, so this has no effect.
function pan (varargin)
end
