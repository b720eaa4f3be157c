% [v, beta, is_zero] = housh (x, j, threshold)
%
% The reflection I - beta * v * v' that takes X to a multiple of axis J. If no element of X exceeds
% the threshold in magnitude, IS_ZERO is true and BETA is 0.
function [v, beta, is_zero] = housh (x, j, threshold)
  if (nargin ~= 3)
    print_usage ();
  elseif (~isvector (x) || ~isscalar (j))
    error ("housh: X must be a vector and J a scalar");
  end
  largest = max (abs (x));
  is_zero = largest <= threshold;
  v = x;
  beta = 0;
  if (~is_zero)
    v = x / largest;
    v(j) = v(j) + (sign (v(j)) + (v(j) == 0)) * norm (v);
    beta = 2 / sumsq (v);
  end
end
