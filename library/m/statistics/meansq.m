function y = meansq (x, varargin)
  % y = meansq (x)
  % y = meansq (x, dim)
  %
  % The mean of the squared magnitudes of x along dim.

  if (nargin < 1 || nargin > 2)
    print_usage ();
  end
  x = as_float ("meansq", x);
  if (nargin == 1 && size_equal (x, []))
    x = x(:);
  end
  dim = working_dimension ("meansq", x, varargin{:});
  y = sumsq (x, dim) / size (x, dim);
end
