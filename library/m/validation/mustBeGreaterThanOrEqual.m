% mustBeGreaterThanOrEqual (x, limit)
%
% Raise an error unless every element of x is greater than or equal to the limit.
function mustBeGreaterThanOrEqual (x, limit)
  if (nargin < 2)
    print_usage ();
  end
  holds = x >= limit;
  if (~all (holds(:)))
    reject (inputname (1), ["be greater than or equal to ", num2str(limit)], holds);
  end
end
