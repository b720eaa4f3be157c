function summary = statistics (x, varargin)
  % summary = statistics (x)
  % summary = statistics (x, dim)
  %
  % Nine figures along dim: the minimum, the three quartiles, the maximum, and
  % the mean, standard deviation, skewness and kurtosis.

  if (nargin < 1 || nargin > 2)
    print_usage ();
  end
  x = as_float ("statistics", x);
  dim = working_dimension ("statistics", x, varargin{:});
  if (size (x, dim) < 2)
    error ("statistics: X needs at least two values along DIM");
  end
  [x, shape] = as_columns (x, dim);
  summary = [min(x); quantile(x, [0.25; 0.5; 0.75], 1, 7); max(x)
             mean(x); std(x); skewness(x); kurtosis(x)];
  summary = from_columns (summary, shape, dim);
end
