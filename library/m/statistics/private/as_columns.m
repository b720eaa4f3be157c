function [x, shape, order] = as_columns (x, dims)
  % [x, shape, order] = as_columns (x, dims)
  %
  % Lay out each slice of x over dims as a column. shape is the size of x with
  % those dimensions reduced to 1, and order is the permutation that was used.

  shape = size (x);
  dims = sort (dims(dims <= numel (shape)));
  others = 1:numel (shape);
  others(dims) = [];
  order = [dims, others];
  count = prod (shape(dims));
  shape(dims) = 1;
  if (! issorted (order))
    x = permute (x, order);
  end
  x = reshape (x, count, prod (shape));
end
