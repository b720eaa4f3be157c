% near = rows_near (sorted, point, reach)
%
% The indices of the rows that are within reach of a point in every column.  The
% rows are sorted by the real part of their first column, so that bisection finds
% the few that have to be compared.
function near = rows_near (sorted, point, reach)
  % Twice the reach keeps rounding from excluding a row on the border.
  first = count_below (sorted, real (point(1)) - 2 * reach(1)) + 1;
  last = first - 1;
  while (last < rows (sorted) && real (sorted(last + 1, 1)) <= real (point(1)) + 2 * reach(1))
    last += 1;
  end
  candidates = sorted(first:last, :);
  near = first - 1 + find (all (abs (candidates - point) <= reach | candidates == point, 2));
end

function low = count_below (sorted, limit)
  low = 0;
  high = rows (sorted);
  while (low < high)
    middle = ceil ((low + high) / 2);
    if (real (sorted(middle, 1)) < limit)
      low = middle;
    else
      high = middle - 1;
    end
  end
end
