% r = cholesky_of_rows (a)
%
% The upper Cholesky factor of a' * a, for a nearly triangular matrix.
function r = cholesky_of_rows (a)
  [~, r] = restore_triangle (zeros (0, rows (a)), a);
  r = r(1:columns (a), :);
  pivots = diag (r);
  r = conj (sign (pivots) + (pivots == 0)) .* r;
  r(1:rows (r) + 1:end) = abs (pivots);
end
