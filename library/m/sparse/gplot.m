% gplot (A, points)
% gplot (A, points, style)
% [x, y] = gplot (A, points)
%
% Draw a line from points(i,:) to points(j,:) wherever A(i,j) is not zero. With results,
% give the coordinates instead, with NaN after each line.
function [x, y] = gplot (A, points, style = "-")
  if (nargin < 2)
    print_usage ();
  end
  [i, j] = find (A);
  along = @(axis) [points(i, axis), points(j, axis), NaN(numel (i), 1)]'(:);
  if (nargout == 0)
    plot (along (1), along (2), style);
  else
    [x, y] = deal (along (1), along (2));
  end
end
