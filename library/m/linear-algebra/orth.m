% b = orth (a)
% b = orth (a, tolerance)
%
% An orthonormal basis of the span of the columns. For the tolerance see rank.
function b = orth (a, varargin)
  if (nargin < 1 || nargin > 2)
    print_usage ();
  elseif (isempty (a))
    b = [];
    return;
  end
  [u, s] = svd (a, "econ");
  % Either sign would do, and this is Octave's.
  b = -u(:, 1:count_significant (diag (s), size (a), varargin{:}));
end
