function y = ranks (x, dim, ties)
  % y = ranks (x)
  % y = ranks (x, dim)
  % y = ranks (x, dim, ties)
  %
  % The position of each element in sorted order along dim. ties is
  % "fractional", "competition", "modified", "ordinal" or "dense", or 0 to 4.

  if (nargin < 1)
    print_usage ();
  end
  require_numeric ("ranks", x);
  if (nargin < 2 || isempty (dim))
    dim = working_dimension ("ranks", x);
  elseif (working_dimension ("ranks", x, dim) > ndims (x))
    error ("ranks: DIM must be a dimension of X");
  end
  if (nargin < 3)
    ties = 0;
  end

  [x, shape] = as_columns (full (x), dim);
  y = zeros (size (x));
  if (! isempty (x))
    [sorted, order] = sort (x, 1);
    y(order + rows (x) * (0:columns (x) - 1)) = sorted_ranks (sorted, ties);
  end
  y = from_columns (y, shape, dim);
end

function y = sorted_ranks (sorted, ties)
  [count, width] = size (sorted);
  differs = sorted(2:end,:) != sorted(1:end-1,:);
  starts = [true(1, width); differs];
  first = @() cummax (starts .* (1:count)', 1);
  last = @() count + 1 - flipud (cummax ([true(1, width); flipud(differs)] .* (1:count)', 1));
  switch (ties)
    case {0, "fractional"}
      y = (first () + last ()) / 2;
    case {1, "competition"}
      y = first ();
    case {2, "modified"}
      y = last ();
    case {3, "ordinal"}
      y = repmat ((1:count)', 1, width);
    case {4, "dense"}
      y = cumsum (starts, 1);
    otherwise
      error ("ranks: unknown way of ranking ties");
  end
end
