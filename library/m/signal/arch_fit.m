function [a, b] = arch_fit (y, X, order, iterations, damping, a, b)
  % [a, b] = arch_fit (y, X, order)
  % [a, b] = arch_fit (y, X, order, iterations, damping, a0, b0)
  %
  % Fit the regression of y on X, with the coefficients b, whose errors are an ARCH
  % process with the coefficients a. It takes 50 scoring steps damped by 0.1 by default.

  if (nargin < 3 || nargin == 6)
    print_usage ();
  end
  [y, X] = regression_data ("arch_fit", y, X);
  if (nargin < 4)
    iterations = 50;
  end
  if (nargin < 5)
    damping = 0.1;
  end
  if (nargin < 7)
    b = X \ y;
    squares = (y - X * b) .^ 2;
    a = autoreg_matrix (squares, order) \ squares;
  end
  a = a(:);
  b = b(:);

  for iteration = 1:iterations
    errors = y - X * b;
    lagged = autoreg_matrix (errors .^ 2, order);
    variances = lagged * a;
    a += damping * ((lagged ./ variances) \ (errors .^ 2 ./ variances - 1));

    % An error also enters the likelihood through the variances that follow it.
    variances = lagged * a;
    ahead = @(weights, values) flip (filter ([0; weights], 1, flip (values)));
    information = 1 ./ variances + 2 * errors .^ 2 .* ahead (a(2:end) .^ 2, variances .^ -2);
    score = errors .* (1 ./ variances - ahead (a(2:end), (errors .^ 2 - variances) ./ variances .^ 2));
    b += damping * ((X' * (information .* X)) \ (X' * score));
  end
end
