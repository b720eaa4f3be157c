% h = zlabel (string, name, value, ...)
% h = zlabel (ax, ...)
%
% Label the z axis.
function varargout = zlabel (varargin)
  varargout = {set_label("zlabel", varargin)}(1:nargout);
end
