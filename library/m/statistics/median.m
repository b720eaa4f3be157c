function m = median (x, varargin)
  % m = median (x)
  % m = median (x, dim)
  % m = median (x, "all")
  % m = median (..., nanflag)
  % m = median (..., outtype)
  %
  % The middle value of x along dim, which may list several dimensions. nanflag
  % is "includenan" or "omitnan"; outtype is "default", "double" or "native".

  if (nargin == 1 && isnumeric (x) && isvector (x) && ! isempty (x) && ! issparse (x))
    m = column_medians (x(:), false);
    return;
  elseif (nargin < 1 || nargin > 4)
    print_usage ();
  end

  require_numeric ("median", x);
  [dims, omit_nan, type] = reduction_options ("median", x, varargin);
  result_class = class (x);
  if (strcmp (type, "double") || (strcmp (type, "default") && ! isfloat (x))
      || (strcmp (type, "native") && islogical (x)))
    result_class = "double";
  end

  [x, shape] = as_columns (full (x), dims);
  if (isempty (x))
    m = merge (strcmp (result_class, "logical"), zeros (shape), NaN (shape));
  elseif (islogical (x))
    m = column_medians (double (x), false);
  else
    m = column_medians (x, omit_nan);
  end
  m = cast (reshape (m, shape), result_class);
end

function m = column_medians (x, omit_nan)
  count = rows (x);
  missing = isnan (x);
  if (any (missing(:)))
    % Sorting puts NaN last, and a column that keeps one points at its last row.
    x = sort (x, 1);
    present = count - sum (missing, 1);
    middle = (present + 1) / 2;
    middle(present == 0 | (present < count & ! omit_nan)) = count;
    offsets = count * (0:columns (x) - 1);
    m = midpoint (x(floor (middle) + offsets), x(ceil (middle) + offsets));
    m = reshape (m, 1, []);
  elseif (mod (count, 2) == 1)
    m = nth_element (x, (count + 1) / 2, 1);
  else
    pair = nth_element (x, count / 2 + [0, 1], 1);
    m = midpoint (pair(1,:), pair(2,:));
  end
end

function m = midpoint (low, high)
  m = (low + high) / 2;
  if (isinteger (m))
    same_sign = sign (low) == sign (high);
    m(same_sign) = low(same_sign) + (high(same_sign) - low(same_sign)) / 2;
  elseif (any (isinf (m)))
    overflowed = isinf (m);
    m(overflowed) = low(overflowed) / 2 + high(overflowed) / 2;
  end
end
