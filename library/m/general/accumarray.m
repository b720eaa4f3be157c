% a = accumarray (subscripts, values)
% a = accumarray (subscripts, values, sz, f, fill, is_sparse)
%
% Build an array by combining the values that share a row of subscripts, which may also be given as
% a cell array of vectors. f combines each group, by default @sum, and places with no values get
% fill, by default 0. The size sz is by default the smallest that fits. [] stands for any default.
function a = accumarray (subscripts, values, sz = [], f = [], fill = [], is_sparse = false)
  if (nargin < 2)
    print_usage ();
  end
  if (isempty (f))
    f = @sum;
  elseif (! is_function_handle (f))
    error ("accumarray: the fourth argument must be a function handle");
  end
  if (isempty (fill))
    fill = 0;
  end
  [index, sz] = linear_indices (subscripts, sz);
  if (! isscalar (values) && numel (values) != numel (index))
    error ("accumarray: there must be one value, or one for each row of subscripts");
  end

  if (isempty (is_sparse) || ! is_sparse)
    a = combine (index, values, merge (isempty (sz), 0, prod (sz)), f, fill);
    if (! isempty (sz))
      a = reshape (a, sz);
    end
    return;
  end
  if (fill != 0 || numel (sz) > 2)
    error ("accumarray: a sparse result must be a matrix, with a fill value of 0");
  end
  if (isempty (sz))
    sz = [max([0; index]), 1];
  end
  [places, ~, group] = unique (index);
  [row, column] = ind2sub (sz, places);
  a = sparse (row, column, double (combine (group(:), values, numel (places), f, 0)), sz(1), sz(2));
end

% The size stays empty for a column that is as long as its indices need.
function [index, sz] = linear_indices (subscripts, sz)
  if (iscell (subscripts))
    lists = cellfun (@(s) s(:), subscripts, "UniformOutput", false);
  elseif (columns (subscripts) <= 1)
    lists = {subscripts(:)};
  else
    lists = num2cell (subscripts, 1);
  end
  if (isscalar (sz))
    error ("accumarray: the size must have at least 2 dimensions");
  end
  if (! isscalar (lists))
    if (isempty (sz))
      sz = cellfun (@(s) double (max ([0; s])), lists(:).');
    elseif (numel (sz) != numel (lists))
      error ("accumarray: the size must have one extent for each column of subscripts");
    end
    index = sub2ind (sz, lists{:});
  else
    index = lists{1};
  end
end

% A column of count results, or with a count of 0 as many as the indices need.
function a = combine (index, values, count, f, fill)
  name = func2str (f);
  is_number = isnumeric (values) || islogical (values);
  if (is_number && strcmp (name, "sum"))
    a = __accumarray_sum__ (index, values, count);
  elseif (is_number && any (strcmp (name, {"max", "min"})))
    if (islogical (values))
      values = double (values);
    end
    a = feval (["__accumarray_" name "__"], index, values, 0, count);
  else
    a = combine_by_calling (index, values, count, f, fill);
    return;
  end
  if (fill != 0)
    a(! __accumarray_sum__ (index, 1, count)) = fill;
  end
end

function a = combine_by_calling (index, values, count, f, fill)
  sizes = __accumarray_sum__ (index, 1, count);
  used = find (sizes);
  if (isscalar (values))
    values = repmat (values, numel (index), 1);
  else
    [~, order] = sort (index);
    values = values(order)(:);
  end
  if (isempty (used) && returns_cell (f))
    a = cell (size (sizes));
    return;
  end
  results = cellfun (f, mat2cell (values, sizes(used), 1), "UniformOutput", false);
  if (any (cellfun ("numel", results) != 1))
    error ("accumarray: the function must return a scalar, or a cell that holds the result");
  end
  results = vertcat (results{:});
  if (iscell (results))
    a = cell (size (sizes));
  elseif (fill == 0)
    a = resize (results([]), size (sizes));
  else
    a = repmat (fill, size (sizes));
  end
  a(used) = results;
end

function tf = returns_cell (f)
  try
    tf = iscell (f ([]));
  catch
    tf = false;
  end
end
