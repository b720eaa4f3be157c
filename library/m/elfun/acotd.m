% y = acotd (x)
%
% The inverse cotangent of each element, in degrees.
function y = acotd (x)
  if (nargin < 1)
    print_usage ();
  elseif (~isnumeric (x))
    error ("acotd: X must be numeric");
  end
  y = atand (1 ./ x);
end
