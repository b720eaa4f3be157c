% y = take_along (x, index, dim)
%
% Index x along one dimension, keeping the others whole.
function y = take_along (x, index, dim)
  subscripts = cell (1, max (ndims (x), dim));
  subscripts(:) = {":"};
  subscripts{dim} = index;
  y = x(subscripts{:});
end
