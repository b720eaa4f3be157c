% v = vech (a)
%
% The lower triangle of a square matrix, column by column, as one column.
function v = vech (a)
  if (nargin ~= 1)
    print_usage ();
  elseif (~issquare (a))
    error ("vech: A must be a square matrix");
  end
  v = a(tril (true (size (a))));
end
