% y = cotd (x)
%
% The cotangent of each angle in degrees.
function y = cotd (x)
  if (nargin < 1)
    print_usage ();
  elseif (~isnumeric (x))
    error ("cotd: X must be numeric");
  end
  y = 1 ./ tand (x);
end
