function samples = discrete_rnd (v, p, varargin)
  % samples = discrete_rnd (v, p)
  % samples = discrete_rnd (v, p, rows, columns, ...)
  %
  % Draw from the values v with the probabilities p. The size is given as for
  % rand, and is that of v by default.

  if (nargin < 2)
    print_usage ();
  end
  distribution_table ("discrete_rnd", v, p);
  if (nargin == 2)
    varargin = {size(v)};
  elseif (! all (cellfun (@(n) isnumeric (n) && isrow (n) && all (n >= 0), varargin)))
    error ("discrete_rnd: dimensions must be non-negative integers");
  end
  draws = rand (varargin{:});
  samples = reshape (v(lookup (cumsum (p(1:end-1)) / sum (p), draws) + 1), size (draws));
end
