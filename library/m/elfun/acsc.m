% y = acsc (x)
%
% The inverse cosecant of each element, in radians.
function y = acsc (x)
  if (nargin < 1)
    print_usage ();
  elseif (~isnumeric (x))
    error ("acsc: X must be numeric");
  end
  y = asin (1 ./ x);
end
