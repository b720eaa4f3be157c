function samples = empirical_rnd (data, varargin)
  % samples = empirical_rnd (data)
  % samples = empirical_rnd (data, rows, columns, ...)
  %
  % Draw from the sample data, with replacement.

  if (nargin < 1)
    print_usage ();
  end
  samples = discrete_rnd (data, ones (size (data)), varargin{:});
end
