function y = reallog (x)
  % y = reallog (x)
  %
  % The natural logarithm, or an error if it would be complex.

  if (nargin < 1)
    print_usage ();
  elseif (iscomplex (x) || any (x(:) < 0))
    error ("reallog: produced complex result");
  end
  y = log (x);
end
