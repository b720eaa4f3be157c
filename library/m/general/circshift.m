% y = circshift (x, n)
% y = circshift (x, n, dim)
%
% Move the elements of x forward by n places, wrapping round at the end.  A vector n
% gives a shift for each dimension; a scalar acts along dim, by default the first
% dimension whose length is not one.
function y = circshift (x, n, dim)
  if (nargin < 2)
    print_usage ();
  end
  y = x;
  if (isempty (x))
    return;
  elseif (~(isvector (n) && isreal (n) && all (n == fix (n))))
    error ("circshift: N must be a vector of integers");
  elseif (nargin == 3)
    check_dimension ("circshift", dim);
    if (~isscalar (n))
      error ("circshift: N must be a scalar when DIM is given");
    end
  elseif (isscalar (n) && isvector (x))
    y = x(rotation (numel (x), n));
    return;
  elseif (isscalar (n))
    dim = first_dimension (x);
  elseif (numel (n) > ndims (x))
    error ("circshift: N must be no longer than the number of dimensions of X");
  else
    dim = 1:numel (n);
  end

  subscripts = cell (1, ndims (x));
  subscripts(:) = {":"};
  for k = 1:numel (dim)
    if (n(k) ~= 0 && dim(k) <= ndims (x))
      subscripts{dim(k)} = rotation (size (x, dim(k)), n(k));
    end
  end
  y = x(subscripts{:});
end

function index = rotation (count, shift)
  kept = count - mod (double (shift), count);
  index = [kept+1:count, 1:kept];
end
