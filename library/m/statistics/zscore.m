function [z, mu, sigma] = zscore (x, opt, varargin)
  % z = zscore (x)
  % [z, mu, sigma] = zscore (x, opt, dim)
  %
  % Centre x along dim and divide it by its standard deviation, unless that is
  % zero. opt is 0 or 1, as for std.

  if (nargin < 1 || nargin > 3)
    print_usage ();
  elseif (nargin < 2 || isempty (opt))
    opt = 0;
  elseif (! (isequal (opt, 0) || isequal (opt, 1)))
    error ("zscore: OPT must be 0 or 1");
  end
  x = full (as_float ("zscore", x));
  [sigma, mu] = std (x, opt, working_dimension ("zscore", x, varargin{:}));
  z = (x - mu) ./ (sigma + (sigma == 0));
end
