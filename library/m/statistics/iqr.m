function z = iqr (x, varargin)
  % z = iqr (x)
  % z = iqr (x, dim)
  % z = iqr (x, "all")
  %
  % The distance between the upper and lower quartiles of x along dim, which
  % may list several dimensions.

  if (nargin < 1 || nargin > 2)
    print_usage ();
  end
  x = as_float ("iqr", x);
  [x, shape] = as_columns (x, reduction_options ("iqr", x, varargin));
  if (isempty (x))
    z = NaN (shape, class (x));
  else
    z = reshape (diff (quantile (x, [0.25; 0.75], 1), 1, 1), shape);
  end
end
