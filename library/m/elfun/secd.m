% y = secd (x)
%
% The secant of each angle in degrees.
function y = secd (x)
  if (nargin < 1)
    print_usage ();
  elseif (~isnumeric (x))
    error ("secd: X must be numeric");
  end
  y = 1 ./ cosd (x);
end
