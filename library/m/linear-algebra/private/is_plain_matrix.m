% yes = is_plain_matrix (a)
%
% Whether A is a two-dimensional array of numbers or logicals.
function yes = is_plain_matrix (a)
  yes = (isnumeric (a) || islogical (a)) && ismatrix (a);
end
