function values = legendre (n, x, normalization)
  % values = legendre (n, x)
  % values = legendre (n, x, normalization)
  %
  % The associated Legendre functions of degree n at x, with a row for each order
  % from 0 to n. normalization is "unnorm" (the default), "sch" or "norm".

  if (nargin < 2)
    print_usage ();
  elseif (! (isreal (n) && isscalar (n) && n >= 0 && n == fix (n)))
    error ("legendre: N must be a real non-negative integer");
  elseif (! isreal (x) || any (abs (x(:)) > 1))
    error ("legendre: X must be real and in the range [-1, 1]");
  elseif (nargin < 3)
    normalization = "unnorm";
  end
  n = double (n);
  plain = strcmpi (normalization, "unnorm");
  if (plain)
    scale = ones (n + 1, 1);
  elseif (strcmpi (normalization, "sch"))
    scale = [1; repmat(sqrt (2), n, 1)];
  elseif (strcmpi (normalization, "norm"))
    scale = repmat (sqrt (n + 0.5), n + 1, 1);
  else
    error ('legendre: NORMALIZATION must be "unnorm", "sch" or "norm"');
  end

  % Each order starts at the degree m and rises to n, where the recurrence is stable.
  t = x(:).';
  sine = sqrt ((1 - t) .* (1 + t));
  values = zeros (n + 1, numel (t), class (sine));
  start = ones (size (t));
  for m = 0:n
    older = 0;
    current = start;
    for l = m + 1:n
      if (plain)
        next = ((2 * l - 1) * t .* current - (l + m - 1) * older) / (l - m);
      else
        next = ((2 * l - 1) * t .* current - sqrt ((l - 1) ^ 2 - m ^ 2) * older) / sqrt (l ^ 2 - m ^ 2);
      end
      older = current;
      current = next;
    end
    values(m+1,:) = scale(m+1) * current;
    start = start .* sine * merge (plain, -(2 * m + 1), sqrt ((2 * m + 1) / (2 * m + 2)));
  end

  if (n == 0 && ! isvector (x))
    values = reshape (values, size (x));
  elseif (! isvector (x))
    values = reshape (values, [n + 1, size(x)]);
  end
end
