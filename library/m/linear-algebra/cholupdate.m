% [r1, status] = cholupdate (r, u)
% [r1, status] = cholupdate (r, u, "-")
%
% The upper Cholesky factor of r' * r + u * u', or with "-" of r' * r - u * u'. STATUS is 1 if that
% is not positive definite and 2 if R is singular; without it those are errors.
function [r, status] = cholupdate (r, u, operation)
  if (nargin < 2)
    print_usage ();
  elseif (~isnumeric (r) || ~issquare (r) || ~isnumeric (u) || ~isequal (size (u), [rows(r), 1]))
    error ("cholupdate: R must be a square matrix, and U a column with as many rows");
  elseif (nargin == 3 && ~any (strcmp (operation, {"+", "-"})))
    error ('cholupdate: OP must be "+" or "-"');
  end
  status = 0;
  if (nargin < 3 || strcmp (operation, "+"))
    r = cholesky_of_rows ([u'; triu(r)]);
    return;
  end
  [weights, remainder, status] = cholesky_border (r, u, 1);
  if (status == 0)
    % The rotations that gather [weights; remainder] in its last place leave u' in the last row.
    last = rows (r) + 1;
    grown = [triu(r); zeros(1, columns (r))];
    for k = rows (r):-1:1
      turn = givens (remainder, weights(k));
      remainder = turn(1, :) * [remainder; weights(k)];
      grown([last, k], k:end) = turn * grown([last, k], k:end);
    end
    r = cholesky_of_rows (grown(1:end - 1, :));
  elseif (nargout < 2)
    error ("cholupdate: the downdated matrix is not positive definite");
  end
end
