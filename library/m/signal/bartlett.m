function w = bartlett (m)
  % w = bartlett (m)
  %
  % The triangular window of length m, with zeros at its ends.

  if (nargin < 1)
    print_usage ();
  elseif (! (isscalar (m) && m >= 1 && m == fix (m)))
    error ("bartlett: M must be a positive integer");
  elseif (m == 1)
    w = 1;
  else
    w = 2 * min (0:m-1, m-1:-1:0)' / (m - 1);
  end
end
