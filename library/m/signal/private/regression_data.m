function [y, X] = regression_data (caller, y, X)
  % [y, X] = regression_data (caller, y, X)
  %
  % A series as a column, with its regressors. A scalar X is the order of an
  % autoregression.

  if (! isvector (y))
    error ("%s: Y must be a vector", caller);
  elseif (isscalar (X))
    X = autoreg_matrix (y, X);
  elseif (rows (X) != numel (y))
    error ("%s: X must be a scalar, or have a row for each element of Y", caller);
  end
  y = y(:);
end
