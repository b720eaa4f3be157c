% [x, y, z] = ellipsoid (xc, yc, zc, xr, yr, zr, n)
%
% A grid of n by n faces on the ellipsoid with that centre and those radii, drawn if there is no
% output.
function varargout = ellipsoid (xc, yc, zc, xr, yr, zr, n = 20)
  if (nargin < 6)
    print_usage ();
  end
  [x, y, z] = sphere (n);
  varargout = surface_or_grid (nargout, xc + xr * x, yc + yr * y, zc + zr * z);
end
