function [nearest, distances] = dsearchn (points, simplices, queries, outside)
  % nearest = dsearchn (points, queries)
  % [nearest, distances] = dsearchn (points, simplices, queries, outside)
  %
  % The row of points that is nearest to each row of queries. If outside is given, it
  % is the result for queries that lie in none of the simplices.

  if (nargin < 2)
    print_usage ();
  elseif (nargin == 2)
    queries = simplices;
  end
  if (columns (points) != columns (queries) || isempty (points))
    error ("dsearchn: there must be points, with as many coordinates as the queries");
  end

  % Search outwards along the widest coordinate, until that alone is too far.
  [~, widest] = max (range (points, 1));
  [keys, order] = sort (points(:,widest));
  sorted = points(order,:);
  starts = lookup (keys, queries(:,widest));
  nearest = ones (rows (queries), 1);
  squares = Inf (rows (queries), 1);
  for q = 1:rows (queries)
    for direction = -1:2:1
      k = starts(q) + (direction > 0);
      while (k >= 1 && k <= numel (keys) && (keys(k) - queries(q,widest)) ^ 2 <= squares(q))
        square = 0;
        for j = 1:columns (points)
          square += (sorted(k,j) - queries(q,j)) ^ 2;
        end
        if (square < squares(q) || (square == squares(q) && order(k) < nearest(q)))
          squares(q) = square;
          nearest(q) = order(k);
        end
        k += direction;
      end
    end
  end
  distances = sqrt (sumsq (points(nearest,:) - queries, 2));
  if (nargin > 3 && ! isempty (outside))
    nearest(isnan (tsearchn (points, simplices, queries))) = outside;
  end
end
