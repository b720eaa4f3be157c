function [x, shape] = as_columns (x, dims)
  % [x, shape] = as_columns (x, dims)
  %
  % Lay out each slice of x over dims as a column. shape is the size of x with
  % those dimensions reduced to 1.

  shape = size (x);
  if (isscalar (dims) && dims <= 2 && ismatrix (x))
    shape(dims) = 1;
    if (dims == 2)
      x = x.';
    end
    return;
  end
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
