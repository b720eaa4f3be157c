function y = from_columns (y, shape, dim)
  % y = from_columns (y, shape, dim)
  %
  % Undo as_columns for one dimension, whose length becomes that of y's columns.

  if (dim <= 2 && numel (shape) == 2)
    if (dim == 2)
      y = y.';
    end
    return;
  end
  shape(end+1:dim) = 1;
  shape(dim) = rows (y);
  order = [dim, 1:dim-1, dim+1:numel(shape)];
  y = ipermute (reshape (y, shape(order)), order);
end
