% x = cholinv (a)
%
% The inverse of a positive definite matrix, by way of its Cholesky factor.
function x = cholinv (a)
  if (nargin ~= 1)
    print_usage ();
  end
  [r, failure] = chol (a);
  if (failure)
    error ("cholinv: A must be positive definite");
  end
  x = chol2inv (r);
end
