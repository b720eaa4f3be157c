% [x, y, z] = cylinder (radii, n)
%
% A surface of revolution of unit height with n sides (by default 20), drawn if there is
% no output.
function varargout = cylinder (radii = 1, n = 20)
  if (isscalar (radii))
    radii = [radii, radii];
  end
  [angle, z] = meshgrid (linspace (0, 2 * pi, n + 1), linspace (0, 1, numel (radii)));
  varargout = surface_or_grid (nargout, radii(:) .* cos (angle), radii(:) .* sin (angle), z);
end
