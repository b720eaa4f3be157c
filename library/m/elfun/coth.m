% y = coth (x)
%
% The hyperbolic cotangent of each element.
function y = coth (x)
  if (nargin < 1)
    print_usage ();
  elseif (~isnumeric (x))
    error ("coth: X must be numeric");
  end
  y = 1 ./ tanh (x);
end
