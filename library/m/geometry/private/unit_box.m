function points = unit_box (points, widths)
  % points = unit_box (points, widths)
  %
  % Centre points on their bounding box, and divide by the powers of two that bring
  % widths to about 1.

  points = (points - (min (points, [], 1) + max (points, [], 1)) / 2) ./ 2 .^ nextpow2 (widths);
end
