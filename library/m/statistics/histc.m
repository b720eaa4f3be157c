function [counts, bins] = histc (x, edges, varargin)
  % counts = histc (x, edges)
  % counts = histc (x, edges, dim)
  % [counts, bins] = histc (...)
  %
  % Count along dim the values with edges(k) <= x < edges(k+1). The last count
  % is of values equal to the last edge. bins holds each value's k, or 0.

  if (nargin < 2 || nargin > 3)
    print_usage ();
  elseif (! (isreal (x) && isreal (edges)))
    error ("histc: X and EDGES must be real");
  elseif (isempty (edges))
    warning ("histc: empty EDGES specified");
    counts = bins = [];
    return;
  end
  edges = edges(:);
  if (! issorted (edges))
    warning ("histc: edge values not sorted on input");
    edges = sort (edges);
  end
  dim = working_dimension ("histc", x, varargin{:});
  if (dim > ndims (x))
    error ("histc: DIM must be a dimension of X");
  end

  x = full (x);
  if (! isnumeric (x))
    x = double (x);
  end
  bins = lookup (edges, x);
  bins(! (x <= edges(end))) = 0;
  [slices, shape] = as_columns (bins, dim);
  counts = zeros (numel (edges), columns (slices));
  for j = 1:columns (slices)
    for i = 1:rows (slices)
      bin = slices(i,j);
      if (bin > 0)
        counts(bin,j) += 1;
      end
    end
  end
  counts = from_columns (counts, shape, dim);
end
