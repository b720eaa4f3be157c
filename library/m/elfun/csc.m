% y = csc (x)
%
% The cosecant of each angle in radians.
function y = csc (x)
  if (nargin < 1)
    print_usage ();
  elseif (~isnumeric (x))
    error ("csc: X must be numeric");
  end
  y = 1 ./ sin (x);
end
