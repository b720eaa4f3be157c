% mustBeNonnegative (x)
%
% Raise an error unless every element of x is non-negative.
function mustBeNonnegative (x)
  if (nargin < 1)
    print_usage ();
  end
  holds = x >= 0;
  if (~all (holds(:)))
    reject (inputname (1), "be non-negative", holds);
  end
end
