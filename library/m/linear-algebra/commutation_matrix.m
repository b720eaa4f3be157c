% k = commutation_matrix (m, n)
%
% The matrix for which k * vec (a) is vec (a.') for every M by N matrix. N defaults to M.
function k = commutation_matrix (m, n)
  if (nargin < 1)
    print_usage ();
  elseif (nargin < 2)
    n = m;
  end
  if (~isscalar (m) || ~isscalar (n) || ~isindex ([m, n]))
    error ("commutation_matrix: M and N must be positive integers");
  end
  sources = reshape (1:m * n, m, n).';
  k = double (sources(:) == 1:m * n);
end
