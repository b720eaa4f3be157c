% z = null (a)
% z = null (a, tolerance)
%
% An orthonormal basis of the null space. For the tolerance see rank.
function z = null (a, varargin)
  if (nargin < 1 || nargin > 2)
    print_usage ();
  end
  [~, s, v] = svd (a, 0);
  order = min (size (s));
  z = v(:, count_significant (diag (s(1:order, 1:order)), size (a), varargin{:}) + 1:end);
  z(abs (z) < eps (class (z))) = 0;
end
