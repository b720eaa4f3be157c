% y = cot (x)
%
% The cotangent of each angle in radians.
function y = cot (x)
  if (nargin < 1)
    print_usage ();
  elseif (~isnumeric (x))
    error ("cot: X must be numeric");
  end
  y = 1 ./ tan (x);
end
