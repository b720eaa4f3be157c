% p = pascal (n)
% p = pascal (n, t)
%
% The symmetric matrix of Pascal's triangle.  t = -1 gives its Cholesky factor, t = 1
% that factor with alternate columns negated, and t = 2 a cube root of the identity.
function p = pascal (n, t)
  if (nargin < 1)
    print_usage ();
  elseif (nargin < 2)
    t = 0;
  end
  if (~isscalar (n) || ~isscalar (t))
    error ("pascal: N and T must be scalars");
  elseif (~any (t == -1:2))
    error ("pascal: T must be -1, 0, 1 or 2");
  end
  p = zeros (n);
  column = ones (n, 1);
  for k = 1:n
    if (t == 0)
      p(:, k) = column;
    else
      p(k:n, k) = column(1:n-k+1) * merge (t > 0, (-1) ^ (k - 1), 1);
    end
    column = cumsum (column);
  end
  if (t == 2)
    p = rot90 (p, -1) * (-1) ^ (n + 1);
  end
end
