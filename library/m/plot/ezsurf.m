% h = ezsurf (f)
% h = ezsurf (fx, fy, fz)
% h = ezsurf (..., limits, n, "circ")
%
% Draw a function of two variables, or a parametric surface, on n by n points: by default 60, from
% -2 pi to 2 pi.  limits is [low, high], or has a pair for each variable.  With "circ" the points
% fill a disc round them.  For the functions, see ezplot.
function varargout = ezsurf (varargin)
  varargout = {formula_surface("ezsurf", varargin)}(1:nargout);
end
