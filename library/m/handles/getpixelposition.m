% position = getpixelposition (h)
%
% The position of the screen, a figure or axes, in pixels that count from one.
function position = getpixelposition (h, ~)
  if (nargin < 1)
    print_usage ();
  end
  object = __go_object__ (h, "getpixelposition");
  position = object.(merge (h == 0, "screensize", "position"));
  if (~strcmp (object.units, "pixels"))
    position = position .* unit_size (object.units, object.parent) + [1, 1, 0, 0];
  end
end
