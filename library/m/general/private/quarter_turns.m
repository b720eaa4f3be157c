% y = quarter_turns (caller, x, k, plane)
%
% Turn x anticlockwise k times in the plane of two dimensions.
function y = quarter_turns (caller, x, k, plane)
  if (~(isscalar (k) && isreal (k) && k == fix (k) && isfinite (k)))
    error ("%s: the number of turns must be an integer", caller);
  end
  exchanged = 1:ndims (x);
  exchanged(plane) = plane([2, 1]);
  switch (mod (k, 4))
    case 0
      y = x;
    case 1
      y = flip (permute (x, exchanged), plane(1));
    case 2
      y = flip (flip (x, plane(1)), plane(2));
    case 3
      y = flip (permute (x, exchanged), plane(2));
  end
end
