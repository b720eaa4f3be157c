% lambda = ordeig (a)
% lambda = ordeig (a, b)
%
% The eigenvalues of a Schur form, or of a generalised one, in their order along the diagonal.
function lambda = ordeig (a, b)
  if (nargin < 1)
    print_usage ();
  elseif (~isnumeric (a) || ~issquare (a))
    error ("ordeig: A must be a square matrix");
  elseif (nargin < 2)
    b = eye (rows (a));
  elseif (~isnumeric (b) || ~size_equal (a, b))
    error ("ordeig: B must be a matrix of the size of A");
  end
  pairs = find (a(2:rows (a) + 1:end));
  is_quasi_triangular = fits_band (a, isreal (a) && isreal (b), Inf) && all (diff (pairs) > 1);
  if (~is_quasi_triangular || ~istriu (b))
    error ("ordeig: the matrices must be upper triangular, but for 2-by-2 blocks in a real A");
  end
  lambda = diag (a) ./ diag (b);
  for k = pairs
    block = [k, k + 1];
    lambda(block) = eig (a(block, block) / b(block, block));
  end
end
