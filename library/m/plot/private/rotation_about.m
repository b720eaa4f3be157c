% matrix = rotation_about (direction, degrees)
%
% The matrix that turns rows [x, y, z], on its left, anticlockwise about a direction.
function matrix = rotation_about (direction, degrees)
  u = direction(:).' / norm (direction);
  matrix = cosd (degrees) * eye (3) + (1 - cosd (degrees)) * (u.' * u) ...
           + sind (degrees) * [0, u(3), -u(2); -u(3), 0, u(1); u(2), -u(1), 0];
end
