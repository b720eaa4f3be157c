% S = sprandn (m, n, density)
% S = sprandn (m, n, density, rc)
% S = sprandn (pattern)
%
% Make a sparse matrix whose entries are normally distributed, at random
% places or where the pattern is not zero. With rc, the matrix has that reciprocal
% condition number, or if rc is a vector those singular values.
function S = sprandn (varargin)
  if (! any (nargin == [1, 3, 4]))
    print_usage ();
  end
  S = random_sparse ("sprandn", @randn, varargin{:});
end
