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
  end

  if (isscalar (n))
    if (dim <= ndims (x))
      y = take_along (x, rotation (size (x, dim), n), dim);
    end
  elseif (ismatrix (x))
    y = x(rotation (rows (x), n(1)), rotation (columns (x), n(2)));
  else
    subscripts = cell (1, ndims (x));
    subscripts(:) = {":"};
    for k = find (n(:).')
      subscripts{k} = rotation (size (x, k), n(k));
    end
    y = x(subscripts{:});
  end
end

function index = rotation (count, shift)
  kept = count - mod (double (shift), count);
  index = [kept+1:count, 1:kept];
end
