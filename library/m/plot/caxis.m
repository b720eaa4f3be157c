% caxis (limits)
% caxis ("auto")
% limits = caxis ()
% caxis (ax, ...)
%
% Set or read the values that the ends of the colour map stand for, like clim.
function varargout = caxis (varargin)
  varargout = moded_property ("clim", varargin);
end
