% y = sec (x)
%
% The secant of each angle in radians.
function y = sec (x)
  if (nargin < 1)
    print_usage ();
  elseif (~isnumeric (x))
    error ("sec: X must be numeric");
  end
  y = 1 ./ cos (x);
end
