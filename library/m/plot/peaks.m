% z = peaks ()
% z = peaks (n)
% [x, y, z] = peaks (x, y)
%
% A sample surface of three hills and three hollows, which is drawn if there is no output.
function varargout = peaks (x = 49, y)
  if (nargin < 2 && isscalar (x))
    x = linspace (-3, 3, x);
  end
  if (nargin < 2)
    y = x;
  end
  if (isvector (x) && isvector (y))
    [x, y] = meshgrid (x, y);
  end
  bump = @(x0, y0) exp (-(x - x0) .^ 2 - (y - y0) .^ 2);
  z = 3 * (1 - x) .^ 2 .* bump (0, -1) - 10 * (x / 5 - x .^ 3 - y .^ 5) .* bump (0, 0) ...
      - bump (-1, 0) / 3;
  varargout = surface_or_grid (nargout, x, y, z);
  if (nargout == 1)
    varargout = {z};
  end
end
