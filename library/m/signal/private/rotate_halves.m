function y = rotate_halves (caller, split, x, dims)
  % y = rotate_halves (caller, split, x, dims)
  %
  % Swap the halves of x along one dimension, or along all. split rounds the
  % length of the first half.

  if (! (isnumeric (x) || islogical (x) || ischar (x)))
    error ("%s: X must be a vector or matrix", caller);
  elseif (nargin < 4)
    dims = 1:ndims (x);
  elseif (! (isscalar (dims) && any (dims == 1:ndims (x))))
    error ("%s: DIM must be a dimension of X", caller);
  end
  index = repmat ({":"}, 1, ndims (x));
  for dim = dims
    half = split (size (x, dim) / 2);
    index{dim} = [half+1:size(x, dim), 1:half];
  end
  y = x(index{:});
end
