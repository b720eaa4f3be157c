function [found, weights] = tsearchn (points, simplices, queries)
  % found = tsearchn (points, simplices, queries)
  % [found, weights] = tsearchn (points, simplices, queries)
  %
  % The first simplex that holds each row of queries, or NaN, and the barycentric
  % coordinates there.

  if (nargin != 3)
    print_usage ();
  elseif (columns (points) != columns (queries) || columns (simplices) != columns (points) + 1)
    error ("tsearchn: the points, simplices and queries must agree in dimension");
  end
  [count, d] = size (queries);
  found = NaN (count, 1);
  weights = NaN (count, d + 1);
  % With the queries sorted, a simplex looks only at those in its slab.
  [first_coordinates, order] = sort (queries(:,1));
  second = queries(order,min (d, 2));
  for s = 1:rows (simplices)
    corners = points(simplices(s,:),:);
    low = min (corners, [], 1);
    high = max (corners, [], 1);
    margin = 1e-12 * (high - low) + eps (low);
    low -= margin;
    high += margin;
    slab = lookup (first_coordinates, low(1)) + 1:lookup (first_coordinates, high(1));
    near = order(slab(second(slab) >= low(min (d, 2)) & second(slab) <= high(min (d, 2))));
    near = near(isnan (found(near)));
    if (! isempty (near))
      [inverse, ~] = inv (corners(2:end,:) - corners(1,:));
      shares = (queries(near,:) - corners(1,:)) * inverse;
      shares = [1 - sum(shares, 2), shares];
      inside = all (shares >= -1e-12, 2);
      found(near(inside)) = s;
      weights(near(inside),:) = shares(inside,:);
    end
  end
end
