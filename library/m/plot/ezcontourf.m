% h = ezcontourf (f)
% h = ezcontourf (..., limits, n)
%
% Draw the filled contours of a function of two variables.  See ezsurf.
function varargout = ezcontourf (varargin)
  varargout = {formula_surface("ezcontourf", varargin)}(1:nargout);
end
