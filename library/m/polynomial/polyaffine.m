function g = polyaffine (f, mu)
  % g = polyaffine (f, mu)
  %
  % The polynomial g with g(x) = f((x - mu(1)) / mu(2)).

  if (nargin != 2)
    print_usage ();
  elseif (! (isvector (f) && numel (mu) == 2))
    error ("polyaffine: F must be a vector and MU must have two elements");
  end
  g = f(1);
  for k = 2:numel (f)
    g = add_polynomials (conv (g, [1, -mu(1)] / mu(2)), f(k));
  end
end
