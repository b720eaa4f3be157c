% h = surfc (z)
% h = surfc (x, y, z, c)
% h = surfc (..., name, value, ...)
%
% Like surf, with contour lines underneath.
function varargout = surfc (varargin)
  varargout = {surface_plot("surfc", varargin, {}, true)}(1:nargout);
end
