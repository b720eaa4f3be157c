% y = acscd (x)
%
% The inverse cosecant of each element, in degrees.
function y = acscd (x)
  if (nargin < 1)
    print_usage ();
  elseif (~isnumeric (x))
    error ("acscd: X must be numeric");
  end
  y = acsc (x) * 180 / pi;
end
