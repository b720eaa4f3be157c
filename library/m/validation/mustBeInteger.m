% mustBeInteger (x)
%
% Raise an error unless every element of x is a real, finite whole number.
function mustBeInteger (x)
  if (nargin < 1)
    print_usage ();
  elseif (~(isnumeric (x) || islogical (x)) || ~isreal (x) || any (x(:) - fix (x(:)) ~= 0))
    reject (inputname (1), "be integer-valued");
  end
end
