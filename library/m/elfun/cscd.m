% y = cscd (x)
%
% The cosecant of each angle in degrees.
function y = cscd (x)
  if (nargin < 1)
    print_usage ();
  elseif (~isnumeric (x))
    error ("cscd: X must be numeric");
  end
  y = 1 ./ sind (x);
end
