% y = flip (x)
% y = flip (x, dim)
%
% Reverse x along a dimension: by default the first whose length is not one.
function y = flip (x, dim)
  if (nargin < 1)
    print_usage ();
  elseif (nargin == 2)
    check_dimension ("flip", dim);
  elseif (isvector (x))
    y = x(end:-1:1);
    return;
  else
    dim = first_dimension (x);
  end
  y = x;
  if (dim <= ndims (x))
    y = take_along (x, size (x, dim):-1:1, dim);
  end
end
