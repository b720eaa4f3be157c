function cdf = empirical_cdf (x, data)
  % cdf = empirical_cdf (x, data)
  %
  % The share of the sample data that is at most x.

  if (nargin != 2)
    print_usage ();
  end
  cdf = discrete_cdf (x, data, ones (size (data)));
end
