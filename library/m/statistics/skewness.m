function y = skewness (x, varargin)
  % y = skewness (x)
  % y = skewness (x, flag, dim)
  %
  % The third standardised moment of x along dim. A flag of 0 corrects its bias.

  if (nargin < 1 || nargin > 3)
    print_usage ();
  end
  [y, n, correct] = standardized_moment ("skewness", 3, x, varargin{:});
  if (correct && n > 2)
    y *= sqrt (n * (n - 1)) / (n - 2);
  elseif (correct)
    y(:) = NaN;
  end
end
