% [x, y, z] = sphere (n)
%
% A grid of n by n faces (by default 20) on the unit sphere, drawn if there is no output.
function varargout = sphere (n = 20)
  [azimuth, elevation] = meshgrid (linspace (0, 2 * pi, n + 1), linspace (-pi / 2, pi / 2, n + 1));
  [x, y, z] = sph2cart (azimuth, elevation, 1);
  varargout = surface_or_grid (nargout, x, y, z);
end
