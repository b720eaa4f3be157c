% [weights, remainder, status] = cholesky_border (r, column, corner)
%
% The last column of the Cholesky factor of [r' * r, column; column', corner]. STATUS is 1 if that
% matrix is not positive definite, and 2 if R is singular.
function [weights, remainder, status] = cholesky_border (r, column, corner)
  [weights, remainder, status] = deal ([], 0, 2);
  if (all (diag (r)))
    weights = triu (r)' \ column;
    remainder = sqrt (max (corner - sumsq (weights), 0));
    status = double (remainder == 0);
  end
end
