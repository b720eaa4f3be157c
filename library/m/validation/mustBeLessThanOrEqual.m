% mustBeLessThanOrEqual (x, limit)
%
% Raise an error unless every element of x is less than or equal to the limit.
function mustBeLessThanOrEqual (x, limit)
  if (nargin < 2)
    print_usage ();
  end
  holds = x <= limit;
  if (~all (holds(:)))
    reject (inputname (1), ["be less than or equal to ", num2str(limit)], holds);
  end
end
