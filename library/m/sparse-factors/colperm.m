% p = colperm (s)
%
% Order the columns of a matrix by their number of nonzero entries, fewest first.
function p = colperm (s)
  if (nargin ~= 1)
    print_usage ();
  end
  [~, p] = sort (full (sum (s ~= 0, 1)));
end
