% mustBeMember (x, valid)
%
% Raise an error unless every element of x is one of the valid values.
function mustBeMember (x, valid)
  if (nargin < 2)
    print_usage ();
  end
  holds = ismember (x, valid);
  if (~all (holds(:)))
    reject (inputname (1), "be one of the specified valid values", holds);
  end
end
