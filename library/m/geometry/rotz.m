function R = rotz (degrees)
  % R = rotz (degrees)
  %
  % The 3 by 3 matrix that rotates column vectors anticlockwise about the z axis.

  if (nargin < 1)
    print_usage ();
  end
  R = plane_rotation ("rotz", degrees, [1, 2]);
end
