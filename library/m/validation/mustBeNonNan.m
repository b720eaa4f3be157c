% mustBeNonNan (x)
%
% Raise an error unless every element of x is non-NaN.
function mustBeNonNan (x)
  if (nargin < 1)
    print_usage ();
  end
  holds = ~isnan (x);
  if (~all (holds(:)))
    reject (inputname (1), "be non-NaN", holds);
  end
end
