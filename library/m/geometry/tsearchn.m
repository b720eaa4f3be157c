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
  [found, weights] = __locate_in_simplices__ (points, simplices, queries);
end
