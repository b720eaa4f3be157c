% d = divergence (fx, fy)
% d = divergence (fx, fy, fz)
% d = divergence (x, y, fx, fy)
% d = divergence (x, y, z, fx, fy, fz)
%
% The divergence of a vector field sampled on a grid.
function d = divergence (varargin)
  if (~any (nargin == [2, 3, 4, 6]))
    print_usage ();
  end
  [field, derivative] = vector_field ("divergence", varargin);
  d = 0;
  for axis = 1:numel (field)
    d += derivative (axis, axis);
  end
end
