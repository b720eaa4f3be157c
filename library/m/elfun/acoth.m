% y = acoth (x)
%
% The inverse hyperbolic cotangent of each element.
function y = acoth (x)
  if (nargin < 1)
    print_usage ();
  elseif (~isnumeric (x))
    error ("acoth: X must be numeric");
  end
  y = atanh (1 ./ x);
end
