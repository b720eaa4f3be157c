function pdf = empirical_pdf (x, data)
  % pdf = empirical_pdf (x, data)
  %
  % The share of the sample data that equals x.

  if (nargin != 2)
    print_usage ();
  end
  [counts, values] = runlength (sort (data));
  pdf = discrete_pdf (x, values, counts);
end
