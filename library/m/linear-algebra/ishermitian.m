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
  yes = equals_mirror ("ishermitian", a, @ctranspose, varargin{:});
end
