% b = bitget (a, n)
%
% Bit n of each integer in a, counting the least significant bit as 1.
function b = bitget (a, n)
  if (nargin ~= 2)
    print_usage ();
  end
  b = bitand (a, bit_masks ("bitget", a, n)) ~= 0;
end
