% x = irregular_vector (n)
%
% A positive column that is unlikely to be special to any matrix, made without touching the random
% streams.
function x = irregular_vector (n)
  x = 0.1 + mod (1e4 * sqrt ((2:n + 1)' + 0.5), 1);
end
