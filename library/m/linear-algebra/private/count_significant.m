% k = count_significant (values, extents, tolerance)
%
% The numerical rank of a matrix of size EXTENTS with these singular values.
function k = count_significant (values, extents, tolerance)
  if (nargin < 3)
    tolerance = max (extents) * max ([values(:); 0]) * eps (class (values));
  elseif (~isnumeric (tolerance))
    error ("the tolerance for a rank must be a number");
  end
  k = nnz (values > tolerance);
end
