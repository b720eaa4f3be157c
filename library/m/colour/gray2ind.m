% [x, map] = gray2ind (grey, n)
%
% Convert a grey image to indices, from 0, into a map of n greys: 64, or 2 if it is logical.
function [x, map] = gray2ind (grey, n)
  if (nargin < 1)
    print_usage ();
  elseif (nargin < 2)
    n = merge (islogical (grey), 2, 64);
  end
  x = cast (min (im2double (grey), 1) * (n - 1), merge (n <= 256, "uint8", "uint16"));
  map = gray (n);
end
