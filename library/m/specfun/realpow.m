function z = realpow (x, y)
  % z = realpow (x, y)
  %
  % x .^ y, or an error if it would be complex.

  if (nargin != 2)
    print_usage ();
  end
  z = x .^ y;
  if (iscomplex (z))
    error ("realpow: produced complex result");
  end
end
