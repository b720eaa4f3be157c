% d = partial_derivative (caller, m, spacing, dim)
%
% Differences of m along dim: central inside, one-sided at the ends.  The spacing is
% a step, or the coordinates of the samples.
function d = partial_derivative (caller, m, spacing, dim)
  n = size (m, dim);
  if (~isscalar (spacing) && numel (spacing) ~= n)
    error ("%s: a vector of coordinates must be as long as its dimension", caller);
  elseif (n <= 1)
    d = zeros (size (m), class (m(1:0) + 0));
    return;
  end
  before = [1, 1:n-1];
  after = [2:n, n];
  if (isscalar (spacing))
    distance = (after - before) * spacing;
  else
    distance = spacing(after) - spacing(before);
  end
  distance = reshape (distance, [ones(1, dim - 1), n, 1]);
  d = (take_along (m, after, dim) - take_along (m, before, dim)) ./ distance;
end
