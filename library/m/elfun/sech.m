% y = sech (x)
%
% The hyperbolic secant of each element.
function y = sech (x)
  if (nargin < 1)
    print_usage ();
  elseif (~isnumeric (x))
    error ("sech: X must be numeric");
  end
  y = 1 ./ cosh (x);
end
