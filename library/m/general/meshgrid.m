% [xx, yy] = meshgrid (x, y)
% [xx, yy, zz] = meshgrid (x, y, z)
% [...] = meshgrid (x)
%
% The coordinates of every point of a grid: x varies along the rows, y down the
% columns and z across the pages.  A missing vector repeats the one before it.
function [xx, yy, zz] = meshgrid (x, y, z)
  if (nargin < 1)
    print_usage ();
  elseif (nargin < 2)
    y = x;
  end
  if (nargin < 3)
    z = y;
  end
  if (~(isvector (x) && isvector (y) && isvector (z)))
    error ("meshgrid: X, Y and Z must be vectors");
  end
  if (nargin < 3 && nargout < 3)
    xx = repmat (x(:).', numel (y), 1);
    yy = repmat (y(:), 1, numel (x));
  else
    [yy, xx, zz] = ndgrid (y, x, z);
  end
end
