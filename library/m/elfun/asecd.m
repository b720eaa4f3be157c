% y = asecd (x)
%
% The inverse secant of each element, in degrees.
function y = asecd (x)
  if (nargin < 1)
    print_usage ();
  elseif (~isnumeric (x))
    error ("asecd: X must be numeric");
  end
  y = asec (x) * 180 / pi;
end
