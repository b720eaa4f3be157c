% r1 = choldelete (r, j)
%
% The upper Cholesky factor of r' * r without its row and column J.
function r = choldelete (r, j)
  if (nargin ~= 2)
    print_usage ();
  elseif (~isnumeric (r) || ~issquare (r))
    error ("choldelete: R must be a square matrix");
  end
  check_places ("choldelete", j, 1, rows (r));
  r = cholesky_of_rows (triu (r)(:, [1:j - 1, j + 1:end]));
end
