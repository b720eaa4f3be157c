function [y, count, correct] = standardized_moment (caller, order, x, flag, varargin)
  % [y, count, correct] = standardized_moment (caller, order, x, flag, dim)
  %
  % A central moment in units of the standard deviation. correct says whether
  % flag asks for the bias to be removed.

  x = as_float (caller, x);
  correct = nargin > 3 && isequal (flag, 0);
  if (nargin > 3 && ! (correct || isempty (flag) || isequal (flag, 1)))
    error ("%s: FLAG must be 0 or 1", caller);
  elseif (isempty (varargin) && size_equal (x, []))
    x = x(:);
  end
  dim = working_dimension (caller, x, varargin{:});
  count = size (x, dim);
  x = center (x, dim);
  y = sum (x .^ order, dim) ./ (count * (sumsq (x, dim) / count) .^ (order / 2));
end
