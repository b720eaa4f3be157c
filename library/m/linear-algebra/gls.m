% [beta, v, r] = gls (y, x, o)
%
% Fit y = x * beta by generalised least squares, where the covariance of the errors, stacked into
% one column, is V times the matrix O. R holds the residuals.
function [beta, v, r] = gls (y, x, o)
  if (nargin ~= 3)
    print_usage ();
  end
  [y, x] = regression_data ("gls", y, x);
  if (~isnumeric (o) || ~issquare (o) || rows (o) ~= numel (y))
    error ("gls: O must be a square matrix with a row for each element of Y");
  end
  whiten = whitening (double (o));
  design = whiten * kron (eye (columns (y)), x);
  beta = reshape (pinv (design) * (whiten * y(:)), columns (x), columns (y));
  r = y - x * beta;
  if (nargout > 1)
    v = sumsq (whiten * r(:)) / (numel (y) - rank (design));
  end
end
