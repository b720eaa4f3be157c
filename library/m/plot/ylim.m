% ylim (limits)
% ylim ("auto")
% limits = ylim ()
% ylim (ax, ...)
%
% Set or read the limits of the y axis.
function varargout = ylim (varargin)
  varargout = moded_property ("ylim", varargin);
end
