function y = center (x, varargin)
  % y = center (x)
  % y = center (x, dim)
  %
  % Subtract from x its mean along dim.

  if (nargin < 1 || nargin > 2)
    print_usage ();
  end
  x = as_float ("center", x);
  dim = working_dimension ("center", x, varargin{:});
  y = full (x) - full (mean (x, dim));
end
