function cdf = discrete_cdf (x, v, p)
  % cdf = discrete_cdf (x, v, p)
  %
  % The chance of a value up to x, when the values v have the probabilities p.

  if (nargin != 3)
    print_usage ();
  end
  [v, ~, cumulative] = distribution_table ("discrete_cdf", v, p);
  cdf = missing_like (x, v, p);
  known = ! isnan (x);
  cdf(known) = [0; cumulative](lookup (v, x(known)) + 1);
end
