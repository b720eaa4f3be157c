% [r1, status] = cholinsert (r, j, x)
%
% The upper Cholesky factor of r' * r with X inserted as its column J, and x' as its row J. STATUS
% is 1 if that is not positive definite, 2 if R is singular and 3 if x(j) is not real; without it
% those are errors.
function [r, status] = cholinsert (r, j, x)
  if (nargin ~= 3)
    print_usage ();
  end
  last = rows (r) + 1;
  if (~isnumeric (r) || ~issquare (r) || ~isnumeric (x) || ~isequal (size (x), [last, 1]))
    error ("cholinsert: R must be a square matrix, and X a column with one more row");
  end
  check_places ("cholinsert", j, 1, last);
  status = 3;
  if (imag (x(j)) == 0)
    [weights, remainder, status] = cholesky_border (r, x([1:j - 1, j + 1:last], 1), real (x(j)));
  end
  if (status == 0)
    r = [triu(r), weights; zeros(1, last - 1), remainder];
    r = cholesky_of_rows (r(:, [1:j - 1, last, j:last - 1]));
  elseif (nargout < 2)
    error ("cholinsert: the enlarged matrix is not positive definite");
  end
end
