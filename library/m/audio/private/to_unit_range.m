% Samples as doubles, with the range of an integer class mapped to [-1, 1).
function y = to_unit_range (y)
  if isinteger (y)
    [low, high] = deal (double (intmin (y)), double (intmax (y)) + 1);
    y = (double (y) - (low + high) / 2) / ((high - low) / 2);
  else
    y = double (y);
  end
end
