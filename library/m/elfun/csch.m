% y = csch (x)
%
% The hyperbolic cosecant of each element.
function y = csch (x)
  if (nargin < 1)
    print_usage ();
  elseif (~isnumeric (x))
    error ("csch: X must be numeric");
  end
  y = 1 ./ sinh (x);
end
