% w = wilkinson (n)
%
% Wilkinson's symmetric tridiagonal matrix, with pairs of nearly equal eigenvalues.
function w = wilkinson (n)
  if (nargin < 1)
    print_usage ();
  elseif (~(isscalar (n) && n >= 0 && n == fix (n)))
    error ("wilkinson: N must be a non-negative integer");
  end
  k = 1:n;
  w = full (diag (abs (k - (n + 1) / 2))) + (abs (k - k.') == 1);
end
