% refresh ()
%
% Redraw a figure.  Figures are drawn only when printed, so there is nothing to do.
function refresh (varargin)
end
