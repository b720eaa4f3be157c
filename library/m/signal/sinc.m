function y = sinc (x)
  % y = sinc (x)
  %
  % sin (pi * x) / (pi * x), which is 1 at zero.

  if (nargin < 1)
    print_usage ();
  elseif (! isnumeric (x))
    error ("sinc: X must be numeric");
  end
  y = sin (pi * x) ./ (pi * x);
  y(x == 0) = 1;
end
