% mustBePositive (x)
%
% Raise an error unless every element of x is positive.
function mustBePositive (x)
  if (nargin < 1)
    print_usage ();
  end
  holds = x > 0;
  if (~all (holds(:)))
    reject (inputname (1), "be positive", holds);
  end
end
