% yes = issymmetric (a)
% yes = issymmetric (a, tolerance)
% yes = issymmetric (a, "skew", tolerance)
%
% Whether a matrix equals its transpose, or with "skew" the negative of that. The tolerance is
% relative, in the infinity norm.
function yes = issymmetric (a, varargin)
  if (nargin < 1 || nargin > 3)
    print_usage ();
  end
  yes = equals_mirror ("issymmetric", a, @transpose, varargin{:});
end
