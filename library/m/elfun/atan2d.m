% d = atan2d (y, x)
%
% The angle of each point (x, y) in degrees, between -180 and 180.
function d = atan2d (y, x)
  if (nargin ~= 2)
    print_usage ();
  elseif (~isnumeric (y) || ~isnumeric (x))
    error ("atan2d: Y and X must be numeric");
  end
  d = atan2 (y, x) * (180 / pi);
end
