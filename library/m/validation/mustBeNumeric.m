% mustBeNumeric (x)
%
% Raise an error unless x is numeric.
function mustBeNumeric (x)
  if (nargin < 1)
    print_usage ();
  elseif (~isnumeric (x))
    reject (inputname (1), ["be numeric; found a ", class(x)]);
  end
end
