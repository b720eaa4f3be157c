% rad = deg2rad (deg)
%
% Convert angles from degrees to radians.
function rad = deg2rad (deg)
  if (nargin < 1)
    print_usage ();
  elseif (~isfloat (deg))
    error ("deg2rad: DEG must be of a floating point class");
  end
  rad = deg * (pi / 180);
end
