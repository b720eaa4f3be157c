% y = logspace (a, b)
% y = logspace (a, b, n)
%
% A row of n values (by default 50) from 10^a to 10^b with equal ratios.  If b is pi,
% the row ends at pi.
function y = logspace (a, b, n)
  if (nargin < 2)
    print_usage ();
  elseif (nargin < 3)
    n = 50;
  end
  if (~(isscalar (a) && isscalar (b) && isscalar (n)))
    error ("logspace: A, B and N must be scalars");
  elseif (b == pi)
    b = log10 (b);
  end
  y = 10 .^ linspace (a, b, floor (n));
end
