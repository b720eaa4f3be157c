function y = range (x, varargin)
  % y = range (x)
  % y = range (x, dim)
  %
  % The largest value of x along dim less the smallest.

  if (nargin < 1 || nargin > 2)
    print_usage ();
  end
  [smallest, largest] = bounds (x, varargin{:});
  y = largest - smallest;
end
