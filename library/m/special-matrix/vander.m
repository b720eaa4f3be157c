% v = vander (c)
% v = vander (c, n)
%
% The matrix whose n columns are the powers of c, from n - 1 down to 0.
function v = vander (c, n)
  if (nargin < 1)
    print_usage ();
  elseif (~isvector (c))
    error ("vander: C must be a vector");
  elseif (nargin < 2)
    n = numel (c);
  end
  v = ones (numel (c), n, class (c));
  for k = n - 1:-1:1
    v(:, k) = v(:, k + 1) .* c(:);
  end
end
