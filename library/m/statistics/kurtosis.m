function y = kurtosis (x, varargin)
  % y = kurtosis (x)
  % y = kurtosis (x, flag, dim)
  %
  % The fourth standardised moment of x along dim. A flag of 0 corrects its bias.

  if (nargin < 1 || nargin > 3)
    print_usage ();
  end
  [y, n, correct] = standardized_moment ("kurtosis", 4, x, varargin{:});
  if (correct && n > 3)
    y = 3 + (n - 1) / ((n - 2) * (n - 3)) * ((n + 1) * y - 3 * (n - 1));
  elseif (correct)
    y(:) = NaN;
  end
end
