% strength = diffuse (nx, ny, nz, source)
%
% How brightly a matt surface with these normals is lit from the direction source, which is
% [x, y, z] or [azimuth, elevation] in degrees.
function strength = diffuse (nx, ny, nz, source)
  if (nargin ~= 4)
    print_usage ();
  end
  [~, strength] = light_direction ("diffuse", source, nx, ny, nz);
  strength(strength < 0) = 0;
end
