% [direction, cosine] = light_direction (caller, given, nx, ny, nz)
%
% The unit vector for [x, y, z], or for [azimuth, elevation] in degrees from the x axis, and the
% cosine of its angle with each normal.
function [direction, cosine] = light_direction (caller, given, nx, ny, nz)
  if (~size_equal (nx, ny, nz))
    error ("%s: the components of the normals must have the same size", caller);
  elseif (numel (given) == 2)
    given = [cosd(given(2)) * [cosd(given(1)), sind(given(1))], sind(given(2))];
  elseif (numel (given) ~= 3)
    error ("%s: a direction must be [azimuth, elevation] or [x, y, z]", caller);
  end
  direction = given(:).' / norm (given);
  cosine = (nx * direction(1) + ny * direction(2) + nz * direction(3)) ./ hypot (nx, ny, nz);
end
