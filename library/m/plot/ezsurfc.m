% h = ezsurfc (f)
% h = ezsurfc (fx, fy, fz)
% h = ezsurfc (..., limits, n, "circ")
%
% Draw a surface over its contours for a function of two variables.  See ezsurf.
function varargout = ezsurfc (varargin)
  varargout = {formula_surface("ezsurfc", varargin)}(1:nargout);
end
