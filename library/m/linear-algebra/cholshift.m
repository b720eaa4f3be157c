% r1 = cholshift (r, i, j)
%
% The upper Cholesky factor of r' * r with its row and column I moved to place J.
function r = cholshift (r, i, j)
  if (nargin ~= 3)
    print_usage ();
  elseif (~isnumeric (r) || ~issquare (r))
    error ("cholshift: R must be a square matrix");
  end
  r = cholesky_of_rows (move_column ("cholshift", triu (r), i, j));
end
