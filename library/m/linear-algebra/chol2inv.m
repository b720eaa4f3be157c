% x = chol2inv (r)
%
% The inverse of a positive definite matrix, from its upper Cholesky factor.
function x = chol2inv (r)
  if (nargin ~= 1)
    print_usage ();
  elseif (~isnumeric (r) || ~issquare (r))
    error ("chol2inv: R must be a square matrix");
  end
  [root, ~] = inv (triu (r));
  x = root * root';
end
