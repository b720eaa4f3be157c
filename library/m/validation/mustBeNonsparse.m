% mustBeNonsparse (x)
%
% Raise an error if x is sparse.
function mustBeNonsparse (x)
  if (nargin < 1)
    print_usage ();
  elseif (issparse (x))
    reject (inputname (1), "be nonsparse");
  end
end
