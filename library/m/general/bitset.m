% b = bitset (a, n)
% b = bitset (a, n, value)
%
% Set bit n of each integer in a, or clear it where value is false.
function b = bitset (a, n, value)
  if (nargin < 2)
    print_usage ();
  elseif (nargin < 3)
    value = true;
  end
  [mismatch, a, n, value] = common_size (a, n, value);
  if (mismatch)
    error ("bitset: A, N and VAL must be of common size or scalars");
  elseif (any (a(:) < 0))
    error ("bitset: A must be >= 0");
  end
  masks = bit_masks ("bitset", a, n);
  b = bitor (a, masks);
  b(~value) -= masks(~value);
end
