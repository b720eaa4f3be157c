function y = beta (a, b)
  % y = beta (a, b)
  %
  % The beta function, gamma (a) * gamma (b) / gamma (a + b), of real arguments.

  if (nargin != 2)
    print_usage ();
  end
  y = real (exp (betaln (a, b)));
end
