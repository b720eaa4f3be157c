function q = prctile (x, p, varargin)
  % q = prctile (x)
  % q = prctile (x, p, dim)
  %
  % The percentiles p of x along dim, by default the extremes and the quartiles.

  if (nargin < 1 || nargin > 3)
    print_usage ();
  elseif (nargin < 2)
    p = [];
  elseif (! isnumeric (p))
    error ("prctile: P must be a numeric vector");
  end
  q = quantile (x, double (p) / 100, varargin{:});
end
