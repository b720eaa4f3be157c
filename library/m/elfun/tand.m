% y = tand (x)
%
% The tangent of each angle in degrees.  It is exactly zero or infinite at multiples of 90.
function y = tand (x)
  if (nargin < 1)
    print_usage ();
  elseif (~isnumeric (x))
    error ("tand: X must be numeric");
  end
  half_turns = x / 180;
  y = tan (half_turns * pi);
  y(half_turns == fix (half_turns) & isfinite (x)) = 0;
  if (isreal (x))
    y(mod (x, 180) == 90) = Inf;
  end
end
