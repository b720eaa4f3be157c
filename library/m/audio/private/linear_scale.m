% How many 16-bit steps make one unit of samples with so many bits, where 0 bits means [-1, 1].
function scale = linear_scale (caller, bits)
  if ! (isscalar (bits) && any (bits == [0, 8, 16]))
    error ("%s: N must be 0, 8 or 16", caller);
  end
  scale = merge (bits == 0, 2^15, 2^(16 - bits));
end
