% drawnow ()
%
% Bring the display of figures up to date.  Figures are drawn only when printed, so there
% is nothing to do.
function drawnow (varargin)
end
