function [z, c, s] = normalize (x, varargin)
  % z = normalize (x)
  % z = normalize (x, dim)
  % z = normalize (..., method, option)
  % [z, c, s] = normalize (...)
  %
  % Compute z = (x - c) ./ s along dim, ignoring NaN. The methods are "zscore"
  % (the default), "norm", "range", "medianiqr", "center" and "scale"; the last
  % two may be given together.

  if (nargin < 1 || nargin > 6)
    print_usage ();
  elseif (! isfloat (x))
    error ("normalize: X must be a floating point array");
  end
  if (nargin > 1 && ! ischar (varargin{1}))
    dim = working_dimension ("normalize", x, varargin{1});
    varargin(1) = [];
  elseif (size_equal (x, []))
    dim = [1, 2];
  else
    dim = working_dimension ("normalize", x);
  end
  [names, options] = read_methods (varargin);

  was_sparse = issparse (x);
  x = full (x);
  c = 0;
  s = 1;
  for k = 1:numel (names)
    option = options{k};
    switch (names{k})
      case "zscore"
        robust = strcmp (choice (option, {"std", "robust"}), "robust");
        c = location (x, dim, merge (robust, "median", "mean"));
        s = spread (x, dim, merge (robust, "mad", "std"));
      case "medianiqr"
        if (! isempty (option))
          error ("normalize: medianiqr takes no option");
        end
        c = location (x, dim, "median");
        s = spread (x, dim, "iqr");
      case "center"
        c = location (x, dim, option);
      case "scale"
        s = spread (x, dim, option);
      case "norm"
        s = magnitude (x, dim(1), option);
      case "range"
        [c, s] = fit_range (x, dim(1), option);
    end
  end
  z = (x - c) ./ s;
  if (was_sparse)
    z = sparse (z);
  end
end

function [names, options] = read_methods (args)
  is_method = @(word) ischar (word) && any (strcmpi (word, {"zscore", "norm", "range", "medianiqr", "center", "scale"}));
  names = options = {};
  for k = 1:numel (args)
    if (is_method (args{k}))
      names{end+1} = lower (args{k});
      options{end+1} = [];
    elseif (k > 1 && is_method (args{k-1}))
      options{end} = args{k};
    else
      error ("normalize: unknown method");
    end
  end
  if (isempty (names))
    names = {"zscore"};
    options = {[]};
  elseif (numel (names) > 1 && ! isequal (sort (names), {"center", "scale"}))
    error ("normalize: only center and scale can be combined");
  end
end

function word = choice (option, words)
  if (isempty (option))
    word = words{1};
  elseif (ischar (option) && any (strcmpi (option, words)))
    word = lower (option);
  else
    error ("normalize: the option must be one of %s", strjoin (words, ", "));
  end
end

function c = location (x, dim, option)
  if (isnumeric (option) && isscalar (option))
    c = option;
  else
    c = feval (choice (option, {"mean", "median"}), x, dim, "omitnan");
  end
end

function s = spread (x, dim, option)
  if (isnumeric (option) && isscalar (option))
    s = option;
    return;
  end
  switch (choice (option, {"std", "mad", "first", "iqr"}))
    case "std"
      s = std (x, 0, dim, "omitnan");
    case "mad"
      s = mad (x, 1, dim);
    case "first"
      [x, shape] = as_columns (x, dim);
      s = reshape (x(1,:), shape);
    case "iqr"
      s = iqr (x, dim);
  end
end

function s = magnitude (x, dim, p)
  if (isempty (p))
    p = 2;
  elseif (! (isnumeric (p) && isscalar (p) && p > 0))
    error ("normalize: the order of the norm must be a positive number");
  end
  x(isnan (x)) = 0;
  if (p == Inf)
    s = max (abs (x), [], dim);
  else
    s = sum (abs (x) .^ p, dim) .^ (1 / p);
  end
end

function [c, s] = fit_range (x, dim, limits)
  if (isempty (limits))
    limits = [0, 1];
  elseif (! (isnumeric (limits) && isrow (limits) && numel (limits) == 2))
    error ("normalize: the range must be a row of two numbers");
  end
  [smallest, largest] = bounds (x, dim);
  s = (largest - smallest) / (limits(2) - limits(1));
  s(s == 0) = 1;
  c = smallest - limits(1) * s;
end
