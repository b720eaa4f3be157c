% y = asech (x)
%
% The inverse hyperbolic secant of each element.
function y = asech (x)
  if (nargin < 1)
    print_usage ();
  elseif (~isnumeric (x))
    error ("asech: X must be numeric");
  end
  y = acosh (1 ./ x);
end
