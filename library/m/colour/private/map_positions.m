% [t, n] = map_positions (caller, n)
%
% A column of n positions from 0 to 1.  n defaults to the length of the current map.
function [t, n] = map_positions (caller, n)
  if (nargin < 2)
    n = 256;
    if (~isempty (get (0, "currentfigure")))
      n = rows (get (gcf (), "colormap"));
    end
  elseif (~isscalar (n))
    error ("%s: N must be a scalar", caller);
  end
  n = max (fix (double (n)), 0);
  t = (0:n-1).' / max (n - 1, 1);
end
