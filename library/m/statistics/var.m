function [v, m] = var (x, varargin)
  % v = var (x)
  % v = var (x, w)
  % v = var (x, w, dim)
  % v = var (x, w, "all")
  % v = var (..., nanflag)
  % [v, m] = var (...)
  %
  % The variance of x along dim, and the mean. w is 0 to divide by N - 1, 1 to
  % divide by N, or weights. nanflag is "includenan" or "omitnan".

  if (nargin == 1 && isfloat (x) && isvector (x) && numel (x) > 1 && ! issparse (x))
    m = sum (x) / numel (x);
    v = sumsq (x - m) / (numel (x) - 1);
    return;
  elseif (nargin < 1 || nargin > 4)
    print_usage ();
  elseif (! isfloat (x))
    error ("var: X must be a floating point array");
  end

  w = 0;
  if (nargin > 1 && ! ischar (varargin{1}))
    if (! isempty (varargin{1}))
      w = varargin{1};
    end
    varargin = varargin(2:end);
  end
  [dims, omit_nan] = reduction_options ("var", x, varargin);
  if (! (isnumeric (w) || islogical (w)) || any (w(:) < 0))
    error ("var: weights must be numbers, none of them negative");
  end

  was_sparse = issparse (x);
  original_size = size (x);
  [x, shape] = as_columns (full (x), dims);
  if (isempty (x))
    v = m = NaN (shape, class (x));
  elseif (isscalar (w))
    if (w != 0 && w != 1 && numel (x) != 1)
      error ("var: a scalar W must be 0 or 1");
    end
    [v, m] = plain_variance (x, w == 0, omit_nan);
  else
    w = column_weights (full (w), original_size, dims, rows (x));
    [v, m] = weighted_variance (x, w, omit_nan);
  end

  v = reshape (v, shape);
  m = reshape (m, shape);
  if (was_sparse)
    v = sparse (v);
    m = sparse (m);
  end
end

function [v, m] = plain_variance (x, unbiased, omit_nan)
  count = rows (x);
  missing = [];
  if (omit_nan)
    missing = isnan (x);
    x(missing) = 0;
    count -= sum (missing, 1);
  end
  m = sum (x, 1) ./ count;
  x = x - m;
  x(missing) = 0;
  v = sumsq (x, 1) ./ (count - (unbiased & count > 1));
end

function w = column_weights (w, data_size, dims, count)
  if (isequal (size (w), data_size) && ! (isvector (w) && isscalar (dims)))
    w = as_columns (w, dims);
  elseif (numel (w) == count && (isvector (w) || isequal (size (w)(size (w) != 1), slice_size (data_size, dims))))
    w = w(:);
  else
    error ("var: weights must have the size of X or of the dimensions it works along");
  end
end

function lengths = slice_size (data_size, dims)
  lengths = data_size(sort (dims(dims <= numel (data_size))));
  lengths = lengths(lengths != 1);
end

function [v, m] = weighted_variance (x, w, omit_nan)
  missing = [];
  if (omit_nan)
    missing = isnan (x) | isnan (w);
    w = w + zeros (size (x));
    w(missing) = 0;
    x(missing) = 0;
  end
  total = sum (w, 1);
  m = sum (w .* x, 1) ./ total;
  x = x - m;
  x(missing) = 0;
  v = sum (w .* abs (x) .^ 2, 1) ./ total;
end
