function [x, y] = paired_samples (caller, x, y)
  % [x, y] = paired_samples (caller, x, y)
  %
  % Check the samples of a rank correlation, and turn rows into columns.

  if (! (isnumeric (x) && isnumeric (y) && ismatrix (x) && ismatrix (y)))
    error ("%s: X and Y must be numeric matrices or vectors", caller);
  end
  if (isrow (x))
    x = x.';
  end
  if (isrow (y))
    y = y.';
  end
  if (rows (x) != rows (y))
    error ("%s: X and Y must have the same number of observations", caller);
  end
end
