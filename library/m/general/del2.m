% l = del2 (m)
% l = del2 (m, spacing, ...)
%
% The discrete Laplacian of m, divided by twice its number of dimensions.  A spacing
% is a step or a vector of coordinates.  The edges are extrapolated linearly.
function l = del2 (m, varargin)
  if (nargin < 1)
    print_usage ();
  end
  dims = [2, 1, 3:ndims(m)];
  if (isvector (m) && nargin == 2)
    dims = first_dimension (m);
  end
  spacings = axis_spacings ("del2", varargin, numel (dims));
  l = zeros (size (m));
  for k = 1:numel (dims)
    n = size (m, dims(k));
    if (~isscalar (spacings{k}) && ~(isvector (spacings{k}) && numel (spacings{k}) == n))
      error ("del2: a vector of coordinates must be as long as its dimension");
    elseif (n >= 3)
      l += half_curvature (m, spacings{k}, dims(k));
    end
  end
  l /= ndims (m);
end

function c = half_curvature (m, spacing, dim)
  n = size (m, dim);
  if (isscalar (spacing))
    steps = repmat (spacing, 1, n - 1);
  else
    steps = diff (spacing);
  end
  steps = reshape (steps, [ones(1, dim - 1), n - 1, 1]);
  spans = take_along (steps, 1:n-2, dim) + take_along (steps, 2:n-1, dim);
  c = diff (diff (m, 1, dim) ./ steps, 1, dim) ./ spans;
  if (n == 3)
    c = cat (dim, c, c, c);
  else
    c = cat (dim, extrapolated (c, 1, 2, steps(1) / steps(2), dim), c,
             extrapolated (c, n - 2, n - 3, steps(end) / steps(end-1), dim));
  end
end

function edge = extrapolated (c, near, far, ratio, dim)
  edge = (1 + ratio) * take_along (c, near, dim) - ratio * take_along (c, far, dim);
end
