% mustBeNumericOrLogical (x)
%
% Raise an error unless x is numeric or logical.
function mustBeNumericOrLogical (x)
  if (nargin < 1)
    print_usage ();
  elseif (~isnumeric (x) && ~islogical (x))
    reject (inputname (1), ["be numeric or logical; found a ", class(x)]);
  end
end
