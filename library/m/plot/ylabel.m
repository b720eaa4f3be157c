% h = ylabel (string, name, value, ...)
% h = ylabel (ax, ...)
%
% Label the y axis.
function varargout = ylabel (varargin)
  varargout = {set_label("ylabel", varargin)}(1:nargout);
end
