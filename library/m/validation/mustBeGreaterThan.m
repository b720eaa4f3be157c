% mustBeGreaterThan (x, limit)
%
% Raise an error unless every element of x is greater than the limit.
function mustBeGreaterThan (x, limit)
  if (nargin < 2)
    print_usage ();
  end
  holds = x > limit;
  if (~all (holds(:)))
    reject (inputname (1), ["be greater than ", num2str(limit)], holds);
  end
end
