% c = bitcmp (a)
% c = bitcmp (a, k)
%
% Invert the low k bits of each integer, by default all that its class holds, and
% clear the others.  In a signed class every bit is inverted.
function c = bitcmp (a, k)
  if (nargin < 1)
    print_usage ();
  end
  if (isinteger (a) && intmin (a) < 0)
    c = -1 - a;
    return;
  end
  [~, width] = bit_masks ("bitcmp", a, []);
  if (nargin == 2)
    if (~(isscalar (k) && isreal (k) && k == fix (k) && k >= 1))
      error ("bitcmp: K must be a positive integer");
    end
    width = min (width, k);
  end
  highest = bit_masks ("bitcmp", a, width);
  all_ones = highest - 1 + highest;
  c = all_ones - bitand (a, all_ones);
end
