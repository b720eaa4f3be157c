% xlim (limits)
% xlim ("auto")
% limits = xlim ()
% xlim (ax, ...)
%
% Set or read the limits of the x axis.
function varargout = xlim (varargin)
  varargout = moded_property ("xlim", varargin);
end
