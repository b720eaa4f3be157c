function [r, p, lower_bound, upper_bound] = corrcoef (x, varargin)
  % r = corrcoef (x)
  % r = corrcoef (x, y)
  % r = corrcoef (..., "alpha", level, "rows", which)
  % [r, p, lower, upper] = corrcoef (...)
  %
  % Correlations between the columns of x, or between x(:) and y(:), with
  % p-values and confidence bounds. which is "all", "complete" or "pairwise".

  if (nargin < 1)
    print_usage ();
  end
  x = full (as_float ("corrcoef", x));
  if (nargin > 1 && ! ischar (varargin{1}))
    if (numel (x) != numel (varargin{1}))
      error ("corrcoef: X and Y must be the same size");
    end
    x = [x(:), full(as_float ("corrcoef", varargin{1}(:)))];
    varargin(1) = [];
  end
  if (isrow (x) || size_equal (x, []))
    x = x(:);
  end
  [alpha, selection] = read_options (varargin);

  if (strcmp (selection, "pairwise"))
    [r, count] = pairwise (@corr, x);
  else
    if (strcmp (selection, "complete"))
      x = x(! any (isnan (x), 2),:);
    end
    r = corr (x);
    count = rows (x);
  end
  diagonal = 1:columns (x) + 1:numel (r);
  if (rows (x) > 1 && ! all (isnan (x(:))))
    r(diagonal) = 1;
  end
  if (nargout < 2)
    return;
  elseif (iscomplex (r))
    error ("corrcoef: p-values and bounds need real data");
  end

  bounded = r;
  bounded(abs (r) > 1) = sign (r(abs (r) > 1));
  freedom = count - 2 + zeros (size (r));
  freedom(freedom <= 0) = NaN;
  p = betainc ((1 - bounded) .* (1 + bounded), freedom / 2, 0.5);
  margin = sqrt (2) * erfcinv (alpha) ./ sqrt (freedom - 1);
  lower_bound = tanh (atanh (bounded) - margin);
  upper_bound = tanh (atanh (bounded) + margin);
  p(diagonal) = lower_bound(diagonal) = upper_bound(diagonal) = 1;
end

function [alpha, selection] = read_options (options)
  alpha = 0.05;
  selection = "all";
  if (mod (numel (options), 2) != 0 || ! iscellstr (options(1:2:end)))
    error ("corrcoef: options must be pairs of a name and a value");
  end
  for k = 1:2:numel (options)
    value = options{k+1};
    switch (lower (options{k}))
      case "alpha"
        if (! (isnumeric (value) && isscalar (value) && value >= 0 && value <= 1))
          error ("corrcoef: alpha must be a number from 0 to 1");
        end
        alpha = value;
      case "rows"
        if (! (ischar (value) && any (strcmpi (value, {"all", "complete", "pairwise"}))))
          error ('corrcoef: rows must be "all", "complete" or "pairwise"');
        end
        selection = lower (value);
      otherwise
        error ("corrcoef: unknown option '%s'", options{k});
    end
  end
end
