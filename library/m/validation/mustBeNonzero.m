% mustBeNonzero (x)
%
% Raise an error unless every element of x is nonzero.
function mustBeNonzero (x)
  if (nargin < 1)
    print_usage ();
  end
  holds = x ~= 0;
  if (~all (holds(:)))
    reject (inputname (1), "be nonzero", holds);
  end
end
