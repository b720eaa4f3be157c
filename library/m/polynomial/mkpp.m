function pp = mkpp (breaks, coefs, d)
  % pp = mkpp (breaks, coefs)
  % pp = mkpp (breaks, coefs, d)
  %
  % Make a piecewise polynomial whose values have the size d. Each row of coefs
  % is a polynomial in the distance from the break where its piece starts.

  if (nargin < 2)
    print_usage ();
  elseif (numel (breaks) < 2)
    error ("mkpp: at least two breaks are needed");
  elseif (nargin < 3)
    d = 1;
  end
  pieces = numel (breaks) - 1;
  coefs = reshape (coefs, pieces * prod (d), []);
  pp = struct ("form", "pp", "breaks", breaks(:).', "coefs", coefs,
               "pieces", pieces, "order", columns (coefs), "dim", d);
end
