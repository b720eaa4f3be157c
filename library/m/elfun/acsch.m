% y = acsch (x)
%
% The inverse hyperbolic cosecant of each element.
function y = acsch (x)
  if (nargin < 1)
    print_usage ();
  elseif (~isnumeric (x))
    error ("acsch: X must be numeric");
  end
  y = asinh (1 ./ x);
end
