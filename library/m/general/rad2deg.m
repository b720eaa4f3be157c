% deg = rad2deg (rad)
%
% Convert angles from radians to degrees.
function deg = rad2deg (rad)
  if (nargin < 1)
    print_usage ();
  elseif (~isfloat (rad))
    error ("rad2deg: RAD must be of a floating point class");
  end
  deg = rad * (180 / pi);
end
