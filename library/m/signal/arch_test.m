function [p_value, statistic] = arch_test (y, X, order)
  % [p_value, statistic] = arch_test (y, X, order)
  %
  % Engle's Lagrange multiplier test that the errors of the regression of y on X
  % have a constant variance, against an ARCH process of the given order.

  if (nargin != 3)
    print_usage ();
  elseif (! (isscalar (order) && order >= 1 && order == fix (order)))
    error ("arch_test: ORDER must be a positive integer");
  end
  [y, X] = regression_data ("arch_test", y, X);
  squares = (y - X * (X \ y)) .^ 2;
  lagged = autoreg_matrix (squares, order);
  statistic = sumsq (lagged * (lagged \ (squares / mean (squares) - 1))) / 2;
  p_value = gammainc (statistic / 2, order / 2, "upper");
end
