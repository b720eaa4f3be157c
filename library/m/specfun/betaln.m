function y = betaln (a, b)
  % y = betaln (a, b)
  %
  % The logarithm of the beta function of real arguments.

  if (nargin != 2)
    print_usage ();
  elseif (! (isreal (a) && isreal (b)))
    error ("betaln: A and B must be real");
  elseif (! (size_equal (a, b) || isscalar (a) || isscalar (b)))
    error ("betaln: A and B must have consistent sizes");
  end
  y = gammaln (a) + gammaln (b) - gammaln (a + b);
end
