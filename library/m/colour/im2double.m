% y = im2double (x)
% y = im2double (x, "indexed")
%
% An image as doubles.  Integer intensities are scaled to lie from 0 to 1, and integer
% indices are made to count from 1.
function y = im2double (x, kind)
  if (nargin < 1)
    print_usage ();
  elseif (~isnumeric (x) && ~islogical (x))
    error ("im2double: the image must be numeric or logical");
  end
  y = double (x);
  if (isinteger (x) && nargin == 2 && strcmpi (kind, "indexed"))
    y += 1;
  elseif (isinteger (x))
    y = (y - double (intmin (x))) / (double (intmax (x)) - double (intmin (x)));
  end
end
