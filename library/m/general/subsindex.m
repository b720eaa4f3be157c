% index = subsindex (object)
%
% A class defines this method to let its objects serve as indices.  It returns
% indices that count from zero.  Other values have no such conversion.
function index = subsindex (object)
  if (nargin < 1)
    print_usage ();
  end
  error ('subsindex: not defined for class "%s"', class (object));
end
