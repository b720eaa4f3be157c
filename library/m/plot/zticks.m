% zticks (values)
% zticks ("auto")
% values = zticks ()
% zticks (ax, ...)
%
% Set or read where the z axis has ticks.
function varargout = zticks (varargin)
  varargout = moded_property ("ztick", varargin);
end
