function c = cov (x, varargin)
  % c = cov (x)
  % c = cov (x, y)
  % c = cov (..., opt)
  % c = cov (..., nanflag)
  %
  % The covariance matrix of the columns of x, or of x(:) and y(:). opt is 0 to
  % divide by N - 1 or 1 to divide by N. nanflag is "includenan", "omitrows" or
  % "partialrows".

  if (nargin < 1 || nargin > 4)
    print_usage ();
  end
  nan_flag = "includenan";
  if (nargin > 1 && ischar (varargin{end}))
    nan_flag = lower (varargin{end});
    varargin(end) = [];
  end
  biased = false;
  if (numel (varargin) > 1 || (numel (varargin) == 1 && is_flag (varargin{1})))
    biased = varargin{end};
    varargin(end) = [];
  end
  if (numel (varargin) > 1 || ! is_flag (biased))
    error ("cov: OPT must be 0 or 1, and NANFLAG must come last");
  end

  x = full (as_float ("cov", x));
  if (! isempty (varargin))
    y = full (as_float ("cov", varargin{1}));
    if (numel (x) != numel (y))
      error ("cov: X and Y must have the same number of observations");
    end
    x = [x(:), y(:)];
  elseif (! ismatrix (x))
    error ("cov: X must be a matrix or a vector");
  elseif (isrow (x) || size_equal (x, []))
    x = x(:);
  end

  switch (nan_flag)
    case "includenan"
      c = covariance (x, biased);
    case "omitrows"
      c = covariance (x(! any (isnan (x), 2),:), biased);
    case "partialrows"
      c = pairwise (@(pair) covariance (pair, biased), x);
    otherwise
      error ("cov: unknown NANFLAG '%s'", nan_flag);
  end
end

function yes = is_flag (value)
  yes = isscalar (value) && isreal (value) && (value == 0 || value == 1);
end

function c = covariance (x, biased)
  count = rows (x);
  x = x - sum (x, 1) / count;
  c = (x' * x) / (count - (count > 1 && ! biased));
end
