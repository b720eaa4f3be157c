% S = speye (n)
% S = speye (m, n)
% S = speye ([m, n])
%
% Make a sparse identity matrix.
function S = speye (m, n)
  if (nargin == 0)
    print_usage ();
  end
  if (nargin == 2)
    if (! isscalar (m) || ! isscalar (n))
      error ("speye: M and N must be scalar dimensions");
    end
    extents = [m, n];
  elseif (isscalar (m) || (isvector (m) && numel (m) == 2))
    extents = m([1, end]);
  else
    error ("speye: the size must be a scalar or a vector of two elements");
  end
  extents = max (double (extents), 0);
  diagonal = 1:min (extents);
  S = sparse (diagonal, diagonal, 1, extents(1), extents(2));
end
