% [masks, width] = bit_masks (caller, a, positions)
%
% Values of the class of a with one bit set, and how many bits that class has.
function [masks, width] = bit_masks (caller, a, positions)
  if (isinteger (a))
    width = 8 * sizeof (zeros (class (a)));
  elseif (isfloat (a))
    width = double (log2 (flintmax (class (a))));
  else
    error ("%s: invalid class %s", caller, class (a));
  end
  if (any (positions(:) < 1 | positions(:) > width))
    error ("%s: bit position must be in the range [1,%d]", caller, width);
  end
  masks = 2 .^ (double (positions) - 1);
  if (isinteger (a) && intmin (a) < 0)
    masks(positions == width) *= -1;
  end
  masks = cast (masks, class (a));
end
