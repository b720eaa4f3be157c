% h = light (name, value, ...)
%
% Add a light, which shades surfaces and patches, to the current axes.
function varargout = light (varargin)
  [parent, pairs] = __plt_get_axis_arg__ ("light", varargin{:});
  varargout = {__go_create__("light", parent, pairs)}(1:nargout);
end
