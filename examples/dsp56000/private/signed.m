function value = signed (value, bits)
  % value = signed (value, bits)
  %
  % The low bits of an integer, read as two's complement.

  value = mod (value + 2^(bits - 1), 2^bits) - 2^(bits - 1);
end
