function results = griddatan (points, values, queries, method, varargin)
  % results = griddatan (points, values, queries)
  % results = griddatan (points, values, queries, method, options)
  %
  % Interpolate values, given at the scattered rows of points, at the rows of queries.
  % method is "linear", the default, which is NaN outside the hull, or "nearest".

  if (nargin < 3 || nargin > 5)
    print_usage ();
  elseif (nargin < 4 || isempty (method))
    method = "linear";
  end
  points = point_matrix ("griddatan", points, varargin{:});
  if (! (ismatrix (queries) && columns (queries) == columns (points) && rows (points) > columns (points)))
    error ("griddatan: there must be more points than dimensions, and queries of the same dimension");
  elseif (! (iscolumn (values) && rows (values) == rows (points)))
    error ("griddatan: VALUES must be a column with a value for each point");
  end

  if (strcmpi (method, "nearest"))
    results = values(dsearchn (points, queries));
  elseif (strcmpi (method, "linear"))
    simplices = delaunayn (points);
    [found, weights] = tsearchn (points, simplices, queries);
    inside = ! isnan (found);
    corners = simplices(found(inside),:);
    results = NaN (size (found));
    results(inside) = sum (reshape (values(corners), size (corners)) .* weights(inside,:), 2);
  else
    error ('griddatan: METHOD must be "linear" or "nearest"');
  end
end
