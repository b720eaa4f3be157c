% angle = subspace (a, b)
%
% The largest principal angle between the spans of the columns of two matrices.
function angle = subspace (a, b)
  if (nargin ~= 2)
    print_usage ();
  elseif (~ismatrix (a) || ~ismatrix (b) || rows (a) ~= rows (b))
    error ("subspace: A and B must be matrices with equally many rows");
  end
  a = orth (a);
  b = orth (b);
  if (columns (a) < columns (b))
    [a, b] = deal (b, a);
  end
  shadow = a' * b;
  angle = atan2 (norm (b - a * shadow), min (svd (shadow)));
  if (norm (shadow) < rows (a) * eps (class (shadow)))
    angle(:) = pi / 2;
  end
end
