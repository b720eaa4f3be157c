% [theta, r] = cart2pol (x, y)
% [theta, r, z] = cart2pol (x, y, z)
% [...] = cart2pol (points)
%
% Convert Cartesian coordinates to polar or cylindrical ones.
function [theta, r, z] = cart2pol (varargin)
  if (nargin < 1 || nargin > 3)
    print_usage ();
  end
  [x, y, z] = coordinates ("cart2pol", [2, 3], varargin);
  theta = atan2 (y, x);
  r = sqrt (x .^ 2 + y .^ 2);
end
