% mustBeNonempty (x)
%
% Raise an error if x is empty.
function mustBeNonempty (x)
  if (nargin < 1)
    print_usage ();
  elseif (isempty (x))
    reject (inputname (1), "not be empty");
  end
end
