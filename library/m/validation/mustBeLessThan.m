% mustBeLessThan (x, limit)
%
% Raise an error unless every element of x is less than the limit.
function mustBeLessThan (x, limit)
  if (nargin < 2)
    print_usage ();
  end
  holds = x < limit;
  if (~all (holds(:)))
    reject (inputname (1), ["be less than ", num2str(limit)], holds);
  end
end
