% mustBeFinite (x)
%
% Raise an error unless every element of x is finite.
function mustBeFinite (x)
  if (nargin < 1)
    print_usage ();
  end
  holds = isfinite (x);
  if (~all (holds(:)))
    reject (inputname (1), "be finite", holds);
  end
end
