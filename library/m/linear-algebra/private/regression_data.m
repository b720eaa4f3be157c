% [y, x] = regression_data (caller, y, x)
%
% Check the responses and the regressors of a fit, and make them floating-point.
function [y, x] = regression_data (caller, y, x)
  if (~(isnumeric (y) && ismatrix (y) && isnumeric (x) && ismatrix (x)))
    error ("%s: X and Y must be numeric 2-D matrices", caller);
  elseif (rows (x) ~= rows (y))
    error ("%s: X and Y must have equally many rows", caller);
  end
  if (isinteger (x))
    x = double (x);
  end
  if (isinteger (y))
    y = double (y);
  end
end
