% position = getpixelposition (h)
%
% The position of the screen, a figure or axes, in pixels.
function position = getpixelposition (h, ~)
  if (nargin < 1)
    print_usage ();
  end
  object = fetch_object ("getpixelposition", h);
  if (h == 0)
    position = object.screensize;
  else
    position = object.position .* unit_size (object.units, object.parent);
  end
end
