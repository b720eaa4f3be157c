% [x, y] = pol2cart (theta, r)
% [x, y, z] = pol2cart (theta, r, z)
% [...] = pol2cart (points)
%
% Convert polar or cylindrical coordinates to Cartesian ones.
function [x, y, z] = pol2cart (varargin)
  if (nargin < 1 || nargin > 3)
    print_usage ();
  end
  [theta, r, z] = coordinates ("pol2cart", [2, 3], varargin);
  x = r .* cos (theta);
  y = r .* sin (theta);
end
