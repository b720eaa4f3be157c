% y = rotdim (x)
% y = rotdim (x, k)
% y = rotdim (x, k, plane)
%
% Turn x anticlockwise by k quarter turns in the plane of two dimensions: by default
% the first two that are longer than one.
function y = rotdim (x, k, plane)
  if (nargin < 1)
    print_usage ();
  elseif (nargin < 2 || isempty (k))
    k = 1;
  end
  if (nargin < 3)
    plane = find (size (x) ~= 1, 2);
    if (numel (plane) < 2)
      plane = [1, max([plane, 2])];
    end
  elseif (~(numel (plane) == 2 && isindex (plane, ndims (x)) && plane(1) ~= plane(2)))
    error ("rotdim: PLANE must name two different dimensions of X");
  end
  y = quarter_turns ("rotdim", x, k, sort (plane));
end
