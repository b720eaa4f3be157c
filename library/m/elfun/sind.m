% y = sind (x)
%
% The sine of each angle in degrees.  It is exactly zero at multiples of 180.
function y = sind (x)
  if (nargin < 1)
    print_usage ();
  elseif (~isnumeric (x))
    error ("sind: X must be numeric");
  end
  y = turn_sine (x, 180, 0);
end
