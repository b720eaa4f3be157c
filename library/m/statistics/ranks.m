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
  for j = 1:columns (x) * (rows (x) > 0)
    [sorted, order] = sort (x(:,j));
    starts = [true; sorted(2:end) != sorted(1:end-1)];
    group = cumsum (starts);
    first = find (starts);
    last = [first(2:end) - 1; rows(x)];
    switch (ties)
      case {0, "fractional"}
        y(order,j) = (first(group) + last(group)) / 2;
      case {1, "competition"}
        y(order,j) = first(group);
      case {2, "modified"}
        y(order,j) = last(group);
      case {3, "ordinal"}
        y(order,j) = 1:rows (x);
      case {4, "dense"}
        y(order,j) = group;
      otherwise
        error ("ranks: unknown way of ranking ties");
    end
  end
  y = from_columns (y, shape, dim);
end
