% y = asind (x)
%
% The inverse sine of each element, in degrees.
function y = asind (x)
  if (nargin < 1)
    print_usage ();
  elseif (~isnumeric (x))
    error ("asind: X must be numeric");
  end
  y = asin (x) * 180 / pi;
end
