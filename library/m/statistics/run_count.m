function counts = run_count (x, n, varargin)
  % counts = run_count (x, n)
  % counts = run_count (x, n, dim)
  %
  % Count the stretches along dim in which x does not fall, by length: 1, 2, and
  % so on to n or more.

  if (nargin < 2 || nargin > 3)
    print_usage ();
  end
  require_numeric ("run_count", x);
  if (! (isscalar (n) && n >= 1 && n == fix (n)))
    error ("run_count: N must be a positive integer");
  end
  dim = working_dimension ("run_count", x, varargin{:});
  [x, shape] = as_columns (x, dim);
  counts = zeros (n, columns (x));
  for j = 1:columns (x)
    start = 0;
    for i = 1:rows (x)
      if (i == rows (x) || x(i+1,j) < x(i,j))
        counts(min (i - start, n),j) += 1;
        start = i;
      end
    end
  end
  counts = from_columns (counts, shape, dim);
end
