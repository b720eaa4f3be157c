% s = spaugment (a)
% s = spaugment (a, c)
%
% The sparse matrix [c * I, a; a', 0], whose systems are the least-squares problems of A. By
% default C is a thousandth of the largest magnitude in A.
function s = spaugment (a, c)
  if (nargin < 1)
    print_usage ();
  elseif (~ismatrix (a))
    error ("spaugment: A must be a 2-D matrix");
  elseif (nargin < 2)
    c = full (max (max (abs (a)))) / 1000;
  elseif (~isscalar (c))
    error ("spaugment: C must be a scalar");
  end
  s = [c * speye(rows (a)), a; a', sparse(columns (a), columns (a))];
end
