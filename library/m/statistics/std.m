function [s, m] = std (x, varargin)
  % s = std (x)
  % s = std (x, w, dim, nanflag)
  % [s, m] = std (...)
  %
  % The standard deviation of x, and the mean. The arguments are those of var.

  if (nargin < 1)
    print_usage ();
  end
  [s, m] = var (x, varargin{:});
  s = sqrt (s);
end
