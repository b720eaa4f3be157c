% h = hggroup (name, value, ...)
%
% Add an empty group, to hold other objects, to the current axes.
function varargout = hggroup (varargin)
  [parent, pairs] = __plt_get_axis_arg__ ("hggroup", varargin{:});
  varargout = {__go_create__("hggroup", parent, pairs)}(1:nargout);
end
