% list = memoized_functions ()
% memoized_functions (added)
%
% The row of objects that memoize has made.
function list = memoized_functions (added)
  persistent known = cell (1, 0);
  if (nargin == 1)
    known{end+1} = added;
  end
  list = known;
end
