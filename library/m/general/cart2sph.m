% [azimuth, elevation, r] = cart2sph (x, y, z)
% [azimuth, elevation, r] = cart2sph (points)
%
% Convert Cartesian coordinates to spherical ones.
function [azimuth, elevation, r] = cart2sph (varargin)
  if (nargin ~= 1 && nargin ~= 3)
    print_usage ();
  end
  [x, y, z] = coordinates ("cart2sph", 3, varargin);
  planar = x .^ 2 + y .^ 2;
  azimuth = atan2 (y, x);
  elevation = atan2 (z, sqrt (planar));
  r = sqrt (planar + z .^ 2);
end
