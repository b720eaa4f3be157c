% z = sombrero (n)
% [x, y, z] = sombrero (n)
%
% sin (r) / r on a grid of n by n points from -8 to 8, drawn if there is no output.
function varargout = sombrero (n = 41)
  [x, y] = meshgrid (linspace (-8, 8, n));
  z = sinc (hypot (x, y) / pi);
  varargout = merge (nargout == 1, {z}, surface_or_grid (nargout, x, y, z));
end
