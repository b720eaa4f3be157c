function R = rotx (degrees)
  % R = rotx (degrees)
  %
  % The 3 by 3 matrix that rotates column vectors anticlockwise about the x axis.

  if (nargin < 1)
    print_usage ();
  end
  R = plane_rotation ("rotx", degrees, [2, 3]);
end
