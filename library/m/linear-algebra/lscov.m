% [x, errors, variance, covariance] = lscov (a, b)
% [x, errors, variance, covariance] = lscov (a, b, v)
%
% Fit a * x = b by least squares, where V is a vector of weights or a matrix proportional to the
% covariance of B. For each column of B the other results are the standard errors of X, the
% estimated scale of that covariance, and the covariance of X.
function [x, errors, variance, covariance] = lscov (a, b, v, ~)
  if (nargin < 2)
    print_usage ();
  elseif (rows (a) ~= rows (b))
    error ("lscov: A and B must have equally many rows");
  elseif (nargin > 3)
    warning ("lscov: the choice of algorithm is ignored");
  end
  if (nargin > 2 && ~isempty (v))
    if (isvector (v) && numel (v) == rows (a))
      whiten = diag (sqrt (v));
    elseif (issquare (v) && rows (v) == rows (a))
      whiten = whitening (v);
    else
      error ("lscov: V must have a weight, or a row and a column, for each row of A");
    end
    a = whiten * a;
    b = whiten * b;
  end
  inverse = pinv (a);
  x = inverse * b;
  variance = sumsq (b - a * x, 1) / (rows (a) - columns (a));
  errors = sqrt (sumsq (inverse, 2) * variance);
  if (nargout > 3)
    covariance = (inverse * inverse') .* reshape (variance, 1, 1, []);
  end
end
