% y = cosd (x)
%
% The cosine of each angle in degrees.  It is exactly zero at odd multiples of 90.
function y = cosd (x)
  if (nargin < 1)
    print_usage ();
  elseif (~isnumeric (x))
    error ("cosd: X must be numeric");
  end
  y = turn_sine (x, 180, 90);
end
