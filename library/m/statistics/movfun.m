function y = movfun (fcn, x, wlen, varargin)
  % y = movfun (fcn, x, wlen)
  % y = movfun (fcn, x, [back, ahead])
  % y = movfun (..., property, value)
  %
  % Apply fcn, which must work down columns, to a window that moves along x.
  % The properties are "dim", "SamplePoints", "Endpoints" ("shrink", "discard",
  % "fill", "same", "periodic" or a number), "nancond", "nanval" and "outdim".

  if (nargin < 3)
    print_usage ();
  elseif (! is_function_handle (fcn))
    error ("movfun: FCN must be a function handle");
  end
  if (isempty (x))
    y = merge (iscell (x), zeros (size (x)), x);
    return;
  elseif (! ischar (x))
    require_numeric ("movfun", x);
  end
  options = read_options (x, varargin);
  dim = options.dim;
  [x, shape] = as_columns (full (x), dim);
  [first, last, reach, points] = window_limits ("movfun", rows (x), wlen, options.samplepoints);

  if (! (isempty (points) || strcmp (options.endpoints, "shrink")))
    spacing = diff (points);
    if (max (spacing) - min (spacing) > 4 * eps (max (abs (points))))
      error ('movfun: uneven SamplePoints allow only "shrink" as Endpoints');
    end
    % On an even grid every window has the same reach, counted in elements.
    reach = reach / mean (spacing) + 1e-9 * [1, merge(isscalar (wlen), -1, 1)];
    [first, last, reach] = window_limits ("movfun", rows (x), reach, []);
  end
  % Only the data's own NaN counts as missing, not that which fills the ends.
  missing = treat_ends (isnan (x), first, last, reach, merge (is_filled (options.endpoints), false, options.endpoints));
  [x, first, last] = treat_ends (x, first, last, reach, options.endpoints);

  offsets = rows (x) * (0:columns (x) - 1);
  y = apply (fcn, x(:), missing(:), (first + offsets)(:), (last + offsets)(:), options);
  pages = cell (1, columns (y));
  for k = 1:columns (y)
    pages{k} = from_columns (reshape (y(:,k), numel (first), columns (x)), shape, dim);
  end
  y = cat (ndims (pages{1}) + 1, pages{:});
  if (numel (pages) > 1)
    y = squeeze (y);
  end
end

function options = read_options (x, pairs)
  options = struct ("dim", [], "samplepoints", [], "endpoints", "shrink",
                    "nancond", "includenan", "nanval", NaN, "outdim", []);
  if (mod (numel (pairs), 2) != 0)
    error ("movfun: each property needs a value");
  end
  for k = 1:2:numel (pairs)
    if (! (ischar (pairs{k}) && isfield (options, lower (pairs{k}))))
      error ("movfun: unknown property in argument %d", k + 3);
    end
    value = pairs{k+1};
    if (ischar (value) && ! isscalar (value))
      value = lower (value);
    end
    options.(lower (pairs{k})) = value;
  end

  if (isempty (options.dim))
    options.dim = working_dimension ("movfun", x);
  end
  working_dimension ("movfun", x, options.dim);
  is_among = @(value, words) ischar (value) && any (strcmp (value, words));
  is_filler = isscalar (options.endpoints) && (isnumeric (options.endpoints) || isa (options.endpoints, class (x)));
  if (! (is_filler || is_among (options.endpoints, {"shrink", "discard", "fill", "same", "periodic"})))
    error ("movfun: Endpoints must be a number or the name of a method");
  elseif (! is_among (options.nancond, {"includenan", "includemissing", "omitnan", "omitmissing"}))
    error ('movfun: nancond must be "includenan" or "omitnan"');
  elseif (! (isnumeric (options.nanval) && isscalar (options.nanval)))
    error ("movfun: nanval must be a numeric scalar");
  elseif (! (isempty (options.outdim) || (isnumeric (options.outdim) && isvector (options.outdim) && isindex (options.outdim))))
    error ("movfun: outdim must be a vector of positive integers");
  end
end

function yes = is_filled (method)
  yes = isscalar (method) || strcmp (method, "fill");
end

function [x, first, last] = treat_ends (x, first, last, reach, method)
  n = rows (x);
  if (strcmp (method, "shrink"))
    first = max (first, 1);
    last = min (last, n);
    return;
  elseif (strcmp (method, "discard"))
    inside = first >= 1 & last <= n;
    first = first(inside)(:);
    last = last(inside)(:);
    return;
  end

  padded = 1 - reach(1):n + reach(2);
  if (strcmp (method, "periodic"))
    x = x(mod (padded - 1, n) + 1,:);
  elseif (strcmp (method, "same"))
    x = x(min (max (padded, 1), n),:);
  else
    filler = method;
    if (strcmp (method, "fill"))
      filler = merge (ischar (x), "\0", NaN);
    end
    x = [repmat(filler, reach(1), columns (x)); x; repmat(filler, reach(2), columns (x))];
  end
  first += reach(1);
  last += reach(1);
end

function y = apply (fcn, x, missing, first, last, options)
  % Leaving NaN out only renumbers the elements.
  present_before = [0; cumsum(! missing)];
  if (strncmp (options.nancond, "omit", 4))
    x = x(! missing);
    first = present_before(first) + 1;
    last = present_before(last + 1);
    is_blank = last < first;
    blank = options.nanval;
  else
    is_blank = present_before(last + 1) - present_before(first) <= last - first;
    blank = NaN;
  end

  % Windows of one length go to fcn together, in batches of bounded size.
  live = find (! is_blank);
  [lengths, order] = sort (last(live) - first(live) + 1);
  live = live(order);
  results = {};
  done = 0;
  while (done < numel (live))
    width = lengths(done+1);
    % A single row of several windows would look to fcn like one vector.
    batch_size = merge (width == 1, 1, ceil (2^20 / width));
    batch = live(done+1:min (lookup (lengths, width), done + batch_size));
    windows = reshape (x(first(batch)' + (0:width-1)'), width, []);
    results{end+1} = reshape (fcn (windows), numel (batch), []);
    done += numel (batch);
  end
  if (isempty (results))
    results = {reshape(fcn (NaN (2, 1, merge (isfloat (x), class (x), "double"))), 1, [])([],:)};
  end

  y = resize (vertcat (results{:}), numel (first), columns (results{1}));
  y(live,:) = y(1:numel (live),:);
  if (any (is_blank))
    if (! isfloat (y))
      y = double (y);
    end
    y(is_blank,:) = blank;
  end
  if (any (options.outdim > columns (y)))
    error ("movfun: outdim asks for output %d of %d", max (options.outdim), columns (y));
  elseif (! isempty (options.outdim))
    y = y(:,options.outdim);
  end
end
