% [cz, v] = curl (x, y, fx, fy)
% [cx, cy, cz, v] = curl (x, y, z, fx, fy, fz)
% v = curl (...)
%
% The curl of a vector field sampled on a grid, and its angular velocity v about
% the z axis (2-D) or about the field's direction (3-D).  The grid may be left out.
function varargout = curl (varargin)
  if (~any (nargin == [2, 3, 4, 6]))
    print_usage ();
  end
  [field, derivative] = vector_field ("curl", varargin);
  cz = derivative (2, 1) - derivative (1, 2);
  if (numel (field) == 2)
    varargout = {cz, cz / 2};
  else
    [fx, fy, fz] = field{:};
    cx = derivative (3, 2) - derivative (2, 3);
    cy = derivative (1, 3) - derivative (3, 1);
    speed = sqrt (fx .^ 2 + fy .^ 2 + fz .^ 2);
    varargout = {cx, cy, cz, (cx .* fx + cy .* fy + cz .* fz) ./ (2 * speed)};
  end
  if (nargout <= 1)
    varargout = varargout(end);
  end
end
