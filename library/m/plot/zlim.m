% zlim (limits)
% zlim ("auto")
% limits = zlim ()
% zlim (ax, ...)
%
% Set or read the limits of the z axis.
function varargout = zlim (varargin)
  varargout = moded_property ("zlim", varargin);
end
