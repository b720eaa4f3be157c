function q = quantile (x, p, dim, method)
  % q = quantile (x)
  % q = quantile (x, p, dim, method)
  %
  % The quantiles of x along dim at the probabilities p, ignoring NaN. method is
  % one of the nine definitions of Hyndman and Fan, 5 by default.

  if (nargin < 1)
    print_usage ();
  end
  x = full (as_float ("quantile", x));
  if (isempty (x))
    error ("quantile: X must not be empty");
  end
  if (nargin < 2 || isempty (p))
    p = 0:0.25:1;
  elseif (! (isnumeric (p) && isvector (p)))
    error ("quantile: P must be a numeric vector");
  end
  if (nargin < 3)
    dim = working_dimension ("quantile", x);
  else
    working_dimension ("quantile", x, dim);
  end
  if (nargin < 4)
    method = 5;
  elseif (! (isscalar (method) && any (method == 1:9)))
    error ("quantile: METHOD must be an integer from 1 to 9");
  end

  was_vector = isvector (x) && size (x, dim) == numel (x);
  [x, shape] = as_columns (x, dim);
  x = sort (x, 1);
  count = max (sum (! isnan (x), 1), 1);
  position = min (max (sample_position (double (p(:)), count, method), 1), count);
  weight = position - floor (position);
  offsets = rows (x) * (0:columns (x) - 1);
  q = reshape (x(floor (position) + offsets), size (position));
  above = reshape (x(ceil (position) + offsets), size (position));
  between = q != above;
  q(between) = (1 - weight(between)) .* q(between) + weight(between) .* above(between);
  q(p < 0,:) = -Inf;
  q(p > 1,:) = Inf;
  q(isnan (p),:) = NaN;

  if (was_vector)
    q = reshape (q, size (p));
  else
    q = from_columns (q, shape, dim);
  end
end

function position = sample_position (p, count, method)
  position = p .* count;
  switch (method)
    case 1
      position = ceil (position);
    case 2
      position = (ceil (position) + floor (position) + 1) / 2;
    case 3
      position = roundb (position);
    otherwise
      shifts = {0, 0.5, p, 1 - p, (p + 1) / 3, p / 4 + 3 / 8};
      position = position + shifts{method-3};
  end
end
