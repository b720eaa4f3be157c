function y = sinint (x)
  % y = sinint (x)
  %
  % The sine integral: the integral of sin (t) / t from 0 to x.

  if (nargin < 1)
    print_usage ();
  end
  y = map_elements ("sinint", @trigonometric_integrals, x);
end
