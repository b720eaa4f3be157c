% y = shiftdim (x, n)
% [y, n] = shiftdim (x)
%
% Move the first n dimensions to the end, or for negative n put that many singleton
% dimensions in front.  Without n, remove the leading singleton dimensions.
function [y, n] = shiftdim (x, n)
  if (nargin < 1)
    print_usage ();
  elseif (nargin < 2)
    n = first_dimension (x) - 1;
  elseif (~(isscalar (n) && isreal (n) && n == fix (n)))
    error ("shiftdim: N must be a scalar integer");
  end
  if (n < 0)
    y = reshape (x, [ones(1, -n), size(x)]);
  else
    n = mod (n, ndims (x));
    y = permute (x, [n+1:ndims(x), 1:n]);
  end
end
