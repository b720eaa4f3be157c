function f = factorial (n)
  % f = factorial (n)
  %
  % The product of the integers from 1 to n, for each element of n.

  if (nargin < 1)
    print_usage ();
  elseif (! (isreal (n) && all (n(:) >= 0 & n(:) == fix (n(:)))))
    error ("factorial: all N must be real non-negative integers");
  end
  f = round (gamma (n + 1));
end
