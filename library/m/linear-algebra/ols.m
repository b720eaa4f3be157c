% [beta, sigma, r] = ols (y, x)
%
% Fit y = x * beta by ordinary least squares. R holds the residuals, and SIGMA estimates the
% covariance of one of its rows.
function [beta, sigma, r] = ols (y, x)
  if (nargin ~= 2)
    print_usage ();
  end
  [y, x] = regression_data ("ols", y, x);
  [factor, failure] = chol (x' * x);
  if (failure == 0 && rcond (factor) > eps (class (factor))^(1 / 4))
    beta = factor \ (factor' \ (x' * y));
  else
    beta = pinv (x) * y;
  end
  r = y - x * beta;
  if (nargout > 1)
    sigma = r' * r / (rows (x) - rank (x));
  end
end
