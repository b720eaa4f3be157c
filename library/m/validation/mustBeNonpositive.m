% mustBeNonpositive (x)
%
% Raise an error unless every element of x is non-positive.
function mustBeNonpositive (x)
  if (nargin < 1)
    print_usage ();
  end
  holds = x <= 0;
  if (~all (holds(:)))
    reject (inputname (1), "be non-positive", holds);
  end
end
