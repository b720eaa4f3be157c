% v = nonzeros (A)
%
% List the elements of A that are not zero, as a full column.
function v = nonzeros (A)
  if (nargin != 1)
    print_usage ();
  end
  if (issparse (A))
    [~, ~, v] = find (A);
  else
    v = A(find (A));
  end
  v = v(:);
end
