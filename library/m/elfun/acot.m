% y = acot (x)
%
% The inverse cotangent of each element, in radians.
function y = acot (x)
  if (nargin < 1)
    print_usage ();
  elseif (~isnumeric (x))
    error ("acot: X must be numeric");
  end
  y = atan (1 ./ x);
end
