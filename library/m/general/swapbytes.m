% y = swapbytes (x)
%
% Reverse the order of the bytes in each number.
function y = swapbytes (x)
  if (nargin < 1)
    print_usage ();
  elseif (~isnumeric (x))
    error ("swapbytes: invalid object of class '%s'", class (x));
  elseif (iscomplex (x))
    y = complex (swapbytes (real (x)), swapbytes (imag (x)));
  else
    bytes = reshape (typecast (x(:), "uint8"), sizeof (zeros (class (x))), []);
    y = reshape (typecast (flipud (bytes)(:), class (x)), size (x));
  end
end
