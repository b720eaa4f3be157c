% clim (limits)
% clim ("auto")
% limits = clim ()
% clim (ax, ...)
%
% Set or read the values that the ends of the colour map stand for.
function varargout = clim (varargin)
  varargout = moded_property ("clim", varargin);
end
