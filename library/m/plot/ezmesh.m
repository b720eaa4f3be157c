% h = ezmesh (f)
% h = ezmesh (fx, fy, fz)
% h = ezmesh (..., limits, n, "circ")
%
% Draw a wire grid for a function of two variables.  See ezsurf.
function varargout = ezmesh (varargin)
  varargout = {formula_surface("ezmesh", varargin)}(1:nargout);
end
