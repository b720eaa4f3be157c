function q = empirical_inv (x, data)
  % q = empirical_inv (x, data)
  %
  % The smallest value in the sample data at or below which lies the share x.

  if (nargin != 2)
    print_usage ();
  end
  q = discrete_inv (x, data, ones (size (data)));
end
