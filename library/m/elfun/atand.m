% y = atand (x)
%
% The inverse tangent of each element, in degrees.
function y = atand (x)
  if (nargin < 1)
    print_usage ();
  elseif (~isnumeric (x))
    error ("atand: X must be numeric");
  end
  y = atan (x) * (180 / pi);
end
