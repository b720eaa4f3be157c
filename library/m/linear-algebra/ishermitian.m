% yes = ishermitian (a)
% yes = ishermitian (a, tolerance)
% yes = ishermitian (a, "skew", tolerance)
%
% Whether a matrix equals its conjugate transpose, or with "skew" the negative of that. The
% tolerance is relative, in the infinity norm.
function yes = ishermitian (a, varargin)
  if (nargin < 1 || nargin > 3)
    print_usage ();
  end
  if (~is_plain_matrix (a))
    % Nothing else is Hermitian, but the options are still checked.
    a = zeros (1, 0);
  end
  yes = equals_mirror ("ishermitian", a, @ctranspose, varargin{:});
end
