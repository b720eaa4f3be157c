function y = realsqrt (x)
  % y = realsqrt (x)
  %
  % The square root, or an error if it would be complex.

  if (nargin < 1)
    print_usage ();
  end
  y = sqrt (x);
  if (iscomplex (y))
    error ("realsqrt: produced complex result");
  end
end
