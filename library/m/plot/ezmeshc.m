% h = ezmeshc (f)
% h = ezmeshc (fx, fy, fz)
% h = ezmeshc (..., limits, n, "circ")
%
% Draw a wire grid over its contours for a function of two variables.  See ezsurf.
function varargout = ezmeshc (varargin)
  varargout = {formula_surface("ezmeshc", varargin)}(1:nargout);
end
