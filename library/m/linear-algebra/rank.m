% k = rank (a)
% k = rank (a, tolerance)
%
% Count the singular values above a tolerance, by default max (size (a)) * norm (a) * eps.
function k = rank (a, varargin)
  if (nargin < 1 || nargin > 2)
    print_usage ();
  end
  k = count_significant (svd (a), size (a), varargin{:});
end
