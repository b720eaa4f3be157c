% c = cond (a)
% c = cond (a, p)
%
% The condition number norm (a, p) * norm (inv (a), p). By default p is 2, for which the matrix
% need not be square.
function c = cond (a, p)
  if (nargin < 1)
    print_usage ();
  elseif (~ismatrix (a))
    error ("cond: A must be a 2-D matrix");
  elseif (nargin == 2 && ~isequal (p, 2))
    [inverse, ~] = inv (a);
    c = norm (a, p) * norm (inverse, p);
  elseif (isempty (a))
    c = 0;
  elseif (~all (isfinite (a(:))))
    error ("cond: A must not contain Inf or NaN values");
  else
    values = svd (a);
    c = merge (values(end) == 0, Inf (class (values)), values(1) / values(end));
  end
end
