function R = roty (degrees)
  % R = roty (degrees)
  %
  % The 3 by 3 matrix that rotates column vectors anticlockwise about the y axis.

  if (nargin < 1)
    print_usage ();
  end
  R = plane_rotation ("roty", degrees, [3, 1]);
end
