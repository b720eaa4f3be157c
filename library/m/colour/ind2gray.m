% grey = ind2gray (indices, map)
%
% The brightness of each pixel of an indexed image, in the class of the indices.
function grey = ind2gray (indices, map)
  if (nargin < 2)
    print_usage ();
  end
  grey = rgb2gray (ind2rgb (indices, map));
  if (isinteger (indices))
    grey *= double (intmax (class (indices)));
  end
  grey = cast (grey, class (indices));
end
