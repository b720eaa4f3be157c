% smoothed = smooth3 (data)
% smoothed = smooth3 (data, method, extents, deviation)
%
% Smooth a three-dimensional array with a "box" or "gaussian" kernel of odd extents (by default 3).
function smoothed = smooth3 (data, method = "box", extents = 3, deviation = 0.65)
  if (nargin < 1 || ndims (data) ~= 3)
    error ("smooth3: DATA must be a three-dimensional array");
  elseif (any (mod (extents, 2) ~= 1))
    error ("smooth3: the extents of the kernel must be odd");
  end
  reach = (extents .* [1, 1, 1] - 1) / 2;
  [i, j, k] = ndgrid (-reach(1):reach(1), -reach(2):reach(2), -reach(3):reach(3));
  is_box = strcmp (validatestring (method, {"box", "gaussian"}), "box");
  kernel = exp (~is_box * -(i .^ 2 + j .^ 2 + k .^ 2) / (2 * deviation ^ 2));
  along = @(axis) min (max (1 - reach(axis):size (data, axis) + reach(axis), 1), size (data, axis));
  smoothed = convn (data(along (1), along (2), along (3)), kernel / sum (kernel(:)), "valid");
end
