% grey = rgb2gray (rgb)
%
% The luminance of a colour image, in its class, or of each row of a colour map.
function grey = rgb2gray (rgb)
  if (nargin < 1)
    print_usage ();
  end
  [list, shape] = colour_rows ("rgb2gray", rgb);
  grey = reshape (list * [0.298936021293775; 0.587043074451121; 0.114020904255103],
                  [shape(1:end-1), 1]);
  if (isinteger (rgb))
    low = double (intmin (rgb));
    grey = cast (low + grey * (double (intmax (rgb)) - low), class (rgb));
  end
end
