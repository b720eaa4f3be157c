% [s, i] = sortrows (a)
% [s, i] = sortrows (a, c)
%
% Sort the rows of a matrix or cell array by the columns c in turn, with s = a(i,:).
% A negative column number sorts downwards.  Equal rows keep their order.
function [s, order] = sortrows (a, c)
  if (nargin < 1)
    print_usage ();
  elseif (ndims (a) > 2)
    error ("sortrows: A must be a 2-D array");
  elseif (nargin < 2)
    c = 1:columns (a);
  elseif (~(isnumeric (c) && isvector (c)))
    error ("sortrows: C must be a numeric vector");
  elseif (any (c == 0 | abs (c) > columns (a)))
    error ("sortrows: all elements of C must be in the range [1, columns (A)]");
  end

  order = (1:rows (a)).';
  if (rows (a) > 1 && ~isempty (c))
    order = row_order (a, double (c(:).'));
  end
  s = a(order, :);
end

function order = row_order (a, c)
  if (numel (c) > 1 && isreal (a) && ~issparse (a))
    key = packed_key (a, c);
    if (~isempty (key))
      [~, order] = sort (key);
      return;
    end
  end
  [leading, order] = sort_column (a(:, abs (c(1))), c(1));
  if (isscalar (c) || (isreal (leading) && all (diff (leading) * sign (c(1)) > 0)))
    return;
  end
  order = (1:rows (a)).';
  for column = c(end:-1:1)
    [~, step] = sort_column (a(order, abs (column)), column);
    order = order(step);
  end
end

function [sorted, order] = sort_column (x, direction)
  if (iscell (x) && ~iscellstr (x))
    if (~all (cellfun ("numel", x) == 1))
      error ("sortrows: a column of a cell array must hold strings or scalars");
    end
    x = vertcat (x{:});
  end
  [sorted, order] = sort (full_column (x), merge (direction > 0, "ascend", "descend"));
end

function x = full_column (x)
  if (issparse (x))
    x = full (x);
  end
end

% Columns of small integers (text, mesh indices) are the digits of one exact number,
% which takes one sort in place of one for each column.  Otherwise the result is empty.
function key = packed_key (a, c)
  key = [];
  digits = double (a(:, abs (c))) .* sign (c);
  if (all (digits(:) == fix (digits(:)) & abs (digits(:)) < flintmax ()))
    digits -= min (digits, [], 1);
    weights = cumprod ([1, max(digits(:, end:-1:1), [], 1) + 1]);
    if (weights(end) < flintmax ())
      key = sum (digits .* weights(end-1:-1:1), 2);
    end
  end
end
