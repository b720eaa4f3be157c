% y = pad_to_length (caller, at_front, x, len, fill, dim)
%
% Extend or cut x at one end, so that it has the given length along dim.
function y = pad_to_length (caller, at_front, x, len, fill, dim)
  if (nargin < 5 || isempty (fill))
    fill = 0;
  end
  if (nargin < 6)
    dim = max ([find(size (x) > 1, 1), 1]);
  end
  check_dimension (caller, dim);
  if (~isscalar (len) || len < 0)
    error ("%s: the length must be a non-negative scalar", caller);
  elseif (~isscalar (fill))
    error ("%s: the padding must be a scalar", caller);
  end
  extra = len - size (x, dim);
  if (extra <= 0)
    y = take_along (x, (1:len) - at_front * extra, dim);
    return;
  end
  shape = size (x, 1:max (ndims (x), dim));
  shape(dim) = extra;
  if (at_front)
    y = cat (dim, repmat (fill, shape), x);
  else
    y = cat (dim, x, repmat (fill, shape));
  end
end
