function y = expint (x)
  % y = expint (x)
  %
  % The exponential integral E1: the integral of exp (-t) / t from x to infinity.

  if (nargin < 1)
    print_usage ();
  end
  y = map_elements ("expint", @exponential_integral, x);
end
