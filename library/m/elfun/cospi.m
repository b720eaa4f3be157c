% y = cospi (x)
%
% The cosine of pi times each element.  It is exactly zero halfway between integers.
function y = cospi (x)
  if (nargin < 1)
    print_usage ();
  elseif (~isnumeric (x))
    error ("cospi: X must be numeric");
  end
  y = turn_sine (x, 1, 0.5);
end
