% h = title (string, name, value, ...)
% h = title (ax, ...)
%
% Put a title above axes.
function varargout = title (varargin)
  varargout = {set_label("title", varargin)}(1:nargout);
end
