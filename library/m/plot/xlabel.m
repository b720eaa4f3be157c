% h = xlabel (string, name, value, ...)
% h = xlabel (ax, ...)
%
% Label the x axis.
function varargout = xlabel (varargin)
  varargout = {set_label("xlabel", varargin)}(1:nargout);
end
