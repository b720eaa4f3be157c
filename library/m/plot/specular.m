% strength = specular (nx, ny, nz, source, viewer, exponent)
%
% How brightly a shiny surface with these normals reflects a light to a viewer, by Phong's model.
% For the directions, see diffuse.  The exponent, by default 10, narrows the highlight.
function strength = specular (nx, ny, nz, source, viewer, exponent = 10)
  if (nargin < 5)
    print_usage ();
  elseif (~isscalar (exponent) || ~(exponent > 0))
    error ("specular: the exponent must be a positive scalar");
  end
  [source, lit] = light_direction ("specular", source, nx, ny, nz);
  [viewer, seen] = light_direction ("specular", viewer, nx, ny, nz);
  strength = 2 * lit .* seen - dot (source, viewer);
  strength(strength < 0 | lit < 0) = 0;
  strength .^= exponent;
end
