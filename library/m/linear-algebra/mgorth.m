% [y, h] = mgorth (x, v)
%
% Make the column X orthogonal to the orthonormal columns of V by the modified Gram-Schmidt method.
% Y has length 1, and x = [v, y] * h.'.
function [y, h] = mgorth (y, v)
  if (nargin ~= 2)
    print_usage ();
  elseif (~isnumeric (y) || ~iscolumn (y) || ~is_plain_matrix (v) || rows (v) ~= rows (y))
    error ("mgorth: X must be a column, and V a matrix with as many rows");
  end
  h = zeros (1, columns (v) + 1, class (y));
  for j = 1:columns (v)
    h(j) = v(:, j)' * y;
    y = y - h(j) * v(:, j);
  end
  h(end) = norm (y);
  if (h(end) > 0)
    y = y / h(end);
  end
end
