% h = ezcontour (f)
% h = ezcontour (..., limits, n)
%
% Draw the contour lines of a function of two variables.  See ezsurf.
function varargout = ezcontour (varargin)
  varargout = {formula_surface("ezcontour", varargin)}(1:nargout);
end
