function A = compan (p)
  % A = compan (p)
  %
  % The companion matrix of the polynomial p, whose eigenvalues are its roots.

  if (nargin < 1)
    print_usage ();
  elseif (! isvector (p))
    error ("compan: P must be a vector");
  end
  degree = numel (p) - 1;
  A = zeros (degree);
  if (degree > 0)
    A(1,:) = -p(2:end) / p(1);
    A(2:degree+1:end-1) = 1;
  end
end
