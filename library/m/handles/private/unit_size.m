% pixels = unit_size (units, parent)
%
% How many pixels one unit is, for each number of a position inside a parent or the screen.
function pixels = unit_size (units, parent)
  switch (units)
    case "normalized"
      pixels = [1920, 1080, 1920, 1080];
      if (parent ~= 0)
        pixels = getpixelposition (parent)([3, 4, 3, 4]);
      end
    case "inches",      pixels = 96;
    case "centimeters", pixels = 96 / 2.54;
    case "points",      pixels = 96 / 72;
    case "characters",  pixels = [8, 16, 8, 16];
    otherwise,          pixels = 1;
  end
end
