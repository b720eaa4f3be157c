% S = spconvert (M)
%
% Make a sparse matrix from rows of [i, j, value] or [i, j, real, imaginary].
function S = spconvert (M)
  if (nargin != 1)
    print_usage ();
  end
  if (issparse (M))
    S = M;
  elseif (! isreal (M) || ! ismatrix (M) || ! any (columns (M) == [3, 4]))
    error ("spconvert: M must be sparse, or a real matrix with 3 or 4 columns");
  elseif (columns (M) == 3)
    S = sparse (M(:,1), M(:,2), M(:,3));
  else
    S = sparse (M(:,1), M(:,2), complex (M(:,3), M(:,4)));
  end
end
