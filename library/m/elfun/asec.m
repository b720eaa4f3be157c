% y = asec (x)
%
% The inverse secant of each element, in radians.
function y = asec (x)
  if (nargin < 1)
    print_usage ();
  elseif (~isnumeric (x))
    error ("asec: X must be numeric");
  end
  y = acos (1 ./ x);
end
