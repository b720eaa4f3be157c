function [inside, on_edge] = inpolygon (x, y, xv, yv)
  % inside = inpolygon (x, y, xv, yv)
  % [inside, on_edge] = inpolygon (x, y, xv, yv)
  %
  % Whether the points lie in or on the polygon with the vertices xv, yv, by the
  % even-odd rule. NaN separates the outlines of a polygon with several.

  if (nargin != 4)
    print_usage ();
  elseif (! (isreal (x) && isreal (y) && isnumeric (x) && isnumeric (y) && size_equal (x, y)))
    error ("inpolygon: X and Y must be real arrays of the same size");
  elseif (! (isreal (xv) && isreal (yv) && isvector (xv) && size_equal (xv, yv)))
    error ("inpolygon: XV and YV must be real vectors of the same size");
  end
  x = double (x);
  y = double (y);
  xv = double (xv(:));
  yv = double (yv(:));
  winding = zeros (size (x));
  on_edge = false (size (x));
  first = 1;
  for edge = 1:numel (xv)
    x1 = xv(edge);
    y1 = yv(edge);
    if (isnan (x1 + y1))
      first = edge + 1;
      continue;
    end
    following = edge + 1;
    if (edge == numel (xv) || isnan (xv(following) + yv(following)))
      following = first;
    end
    x2 = xv(following);
    y2 = yv(following);
    for k = 1:numel (x)
      if (y(k) >= min (y1, y2) && y(k) <= max (y1, y2))
        side = (x2 - x1) * (y(k) - y1) - (x(k) - x1) * (y2 - y1);
        if (side == 0 && x(k) >= min (x1, x2) && x(k) <= max (x1, x2))
          on_edge(k) = true;
        end
        winding(k) += (side > 0 && y(k) < y2) - (side < 0 && y(k) < y1);
      end
    end
  end
  inside = mod (winding, 2) != 0 | on_edge;
end
