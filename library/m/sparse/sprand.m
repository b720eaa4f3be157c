% S = sprand (m, n, density)
% S = sprand (m, n, density, rc)
% S = sprand (pattern)
%
% Make a sparse matrix whose entries are uniform between 0 and 1, at random
% places or where the pattern is not zero. With rc, the matrix has that reciprocal
% condition number, or if rc is a vector those singular values.
function S = sprand (varargin)
  if (! any (nargin == [1, 3, 4]))
    print_usage ();
  end
  S = random_sparse ("sprand", @rand, varargin{:});
end
