function [hull, measure] = convhull (varargin)
  % hull = convhull (x, y)
  % hull = convhull (x, y, z)
  % [hull, measure] = convhull (points)
  %
  % The convex hull, with its area or volume. In the plane it is a closed
  % anticlockwise list of point numbers; in space, a row for each triangle.

  if (nargin < 1 || nargin > 4)
    print_usage ();
  elseif (nargin > 2 && strcmpi (varargin{end-1}, "simplify"))
    % Points along an edge are always left out.
    varargin(end-1:end) = [];
  end
  points = gather_coordinates ("convhull", varargin);
  if (columns (points) == 3)
    [hull, measure] = convhulln (points);
    return;
  end

  x = points(:,1);
  y = points(:,2);
  candidates = find (! is_well_inside (x, y));
  [~, order] = sortrows (points(candidates,:));
  order = candidates(order);
  lower = left_turns (x, y, order);
  upper = left_turns (x, y, order(end:-1:1));
  hull = [lower(1:end-1); upper(1:end-1); lower(1:min (end, 1))];
  if (numel (hull) < 4)
    error ("convhull: the points must not all lie on a line");
  end
  x = x(hull) - x(hull(1));
  y = y(hull) - y(hull(1));
  measure = (x(1:end-1)' * y(2:end) - x(2:end)' * y(1:end-1)) / 2;
end

function inside = is_well_inside (x, y)
  % Most points lie within the polygon of the outermost in eight directions, and need no sorting.
  inside = false (size (x));
  if (numel (x) < 1000)
    return;
  end
  corners = zeros (1, 9);
  for k = 1:9
    [~, corners(k)] = max (cosd (45 * k) * x + sind (45 * k) * y);
  end
  inside(:) = any (diff (corners));
  margin = 8 * eps * range (x) * range (y);
  for k = find (diff (corners))
    [a, b] = deal (corners(k), corners(k+1));
    inside &= (x(b) - x(a)) * (y - y(a)) - (y(b) - y(a)) * (x - x(a)) > margin;
  end
end

function chain = left_turns (x, y, order)
  % Andrew's monotone chain.
  chain = order;
  count = 0;
  for k = 1:numel (order)
    c = order(k);
    while (count > 1)
      a = chain(count-1);
      b = chain(count);
      forward = (x(b) - x(a)) * (y(c) - y(a));
      backward = (y(b) - y(a)) * (x(c) - x(a));
      if (forward - backward > 4 * eps * abs (forward))
        break;
      end
      count -= 1;
    end
    count += 1;
    chain(count) = c;
  end
  chain = chain(1:count);
end
