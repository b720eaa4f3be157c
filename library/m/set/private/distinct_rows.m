% [y, i, j] = distinct_rows (x, stable, last)
%
% The distinct rows of x, with y = x(i,:) and x = y(j,:).  They are sorted, or with
% stable in order of appearance.  With last, i names the last of equal rows.
function [y, i, j] = distinct_rows (x, stable, last)
  if (rows (x) == 0)
    y = x;
    i = j = zeros (0, 1);
    return;
  elseif (iscell (x))
    [i, j] = __distinct_strings__ (x, stable, last);
    y = x(i);
    return;
  elseif (iscolumn (x))
    [sorted, order] = sort (x);
  else
    [sorted, order] = sortrows (x);
  end
  starts = starts_run (sorted);
  if (last)
    i = order([starts(2:end); true]);
  else
    i = order(starts);
  end
  if (nargout > 2)
    j = zeros (rows (x), 1);
    j(order) = cumsum (starts);
  end
  if (stable)
    [i, appearance] = sort (i);
    if (nargout > 2)
      position = zeros (size (i));
      position(appearance) = 1:numel (i);
      j = position(j);
    end
  end
  y = x(i, :);
end
