function m = mean (x, varargin)
  % m = mean (x)
  % m = mean (x, dim)
  % m = mean (x, "all")
  % m = mean (..., nanflag)
  % m = mean (..., outtype)
  %
  % The average of x along dim, which may list several dimensions. nanflag is
  % "includenan" or "omitnan"; outtype is "default", "double" or "native".

  if (nargin == 1 && isa (x, "double") && ! isempty (x))
    m = sum (x);
    m /= numel (x) / numel (m);
    return;
  elseif (nargin == 1 && (islogical (x) || isinteger (x)) && ! isempty (x) && ! is_wide_integer (x))
    m = mean (double (x));
    return;
  elseif (nargin == 2 && isa (x, "double") && ! isempty (x) && isscalar (varargin{1})
          && isnumeric (varargin{1}) && varargin{1} >= 1 && varargin{1} <= ndims (x)
          && varargin{1} == fix (varargin{1}))
    m = sum (x, varargin{1}) / size (x, varargin{1});
    return;
  elseif (nargin < 1 || nargin > 4)
    print_usage ();
  end

  [dims, omit_nan, type] = reduction_options ("mean", x, varargin);
  if (! ischar (x))
    require_numeric ("mean", x);
  elseif (strcmp (type, "native"))
    error ("mean: text has no native mean");
  end

  [x, shape] = as_columns (x, dims);
  count = rows (x);
  if (omit_nan && isfloat (x))
    missing = isnan (x);
    x(missing) = 0;
    count -= sum (missing, 1);
  end

  if (isempty (x))
    m = NaN (shape);
  elseif (is_wide_integer (x))
    m = wide_integer_mean (x, strcmp (type, "native"));
  else
    m = sum (x, 1, "double") ./ count;
  end
  if ((isa (x, "single") && ! strcmp (type, "double")) || (isinteger (x) && strcmp (type, "native")))
    m = cast (m, class (x));
  end
  m = reshape (m, shape);
end

function yes = is_wide_integer (x)
  yes = isa (x, "int64") || isa (x, "uint64");
end

function m = wide_integer_mean (x, native)
  % 64-bit integers do not fit in a double, so each is divided before the sum.
  count = rows (x);
  remainders = rem (x, count);
  m = sum ((x - remainders) / count, 1, "native");
  if (! native)
    m = double (m);
  end
  m += sum (double (remainders), 1) / count;
end
