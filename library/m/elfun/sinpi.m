% y = sinpi (x)
%
% The sine of pi times each element.  It is exactly zero at integers.
function y = sinpi (x)
  if (nargin < 1)
    print_usage ();
  elseif (~isnumeric (x))
    error ("sinpi: X must be numeric");
  end
  y = turn_sine (x, 1, 0);
end
