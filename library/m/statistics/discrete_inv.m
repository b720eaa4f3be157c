function q = discrete_inv (x, v, p)
  % q = discrete_inv (x, v, p)
  %
  % The quantiles at x, when the values v have the probabilities p.

  if (nargin != 3)
    print_usage ();
  end
  [v, ~, cumulative] = distribution_table ("discrete_inv", v, p);
  q = missing_like (x, v, p);
  valid = x >= 0 & x <= 1;
  q(valid) = v(end + 1 - lookup (-cumulative(end:-1:1), -x(valid)));
end
