% y = acosd (x)
%
% The inverse cosine of each element, in degrees.
function y = acosd (x)
  if (nargin < 1)
    print_usage ();
  elseif (~isnumeric (x))
    error ("acosd: X must be numeric");
  end
  y = acos (x) * 180 / pi;
end
