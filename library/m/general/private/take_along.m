% y = take_along (x, index, dim)
%
% Index x along one dimension, keeping the others whole.
function y = take_along (x, index, dim)
  if (dim == 1 && ismatrix (x))
    y = x(index, :);
  elseif (dim == 2 && ismatrix (x))
    y = x(:, index);
  else
    subscripts = cell (1, max (ndims (x), dim));
    subscripts(:) = {":"};
    subscripts{dim} = index;
    y = x(subscripts{:});
  end
end
