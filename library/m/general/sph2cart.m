% [x, y, z] = sph2cart (azimuth, elevation, r)
% [x, y, z] = sph2cart (points)
%
% Convert spherical coordinates to Cartesian ones.
function [x, y, z] = sph2cart (varargin)
  if (nargin ~= 1 && nargin ~= 3)
    print_usage ();
  end
  [azimuth, elevation, r] = coordinates ("sph2cart", 3, varargin);
  planar = r .* cos (elevation);
  x = planar .* cos (azimuth);
  y = planar .* sin (azimuth);
  z = r .* sin (elevation);
end
