function pdf = discrete_pdf (x, v, p)
  % pdf = discrete_pdf (x, v, p)
  %
  % The chance of the value x, when the values v have the probabilities p.

  if (nargin != 3)
    print_usage ();
  end
  [v, p] = distribution_table ("discrete_pdf", v, p);
  pdf = missing_like (x, v, p);
  known = ! isnan (x);
  pdf(known) = [0; p](lookup (v, x(known), "m") + 1);
end
