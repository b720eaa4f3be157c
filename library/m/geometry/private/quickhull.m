function [facets, planes] = quickhull (points)
  % [facets, planes] = quickhull (points)
  %
  % The convex hull of the rows of points, which are centred and of a size near 1, as
  % rows of vertex numbers. Each row of planes is a unit outward normal and an offset.
  % Both are empty if the points lie in a plane.
  %
  % A facet owns the points beyond it. Its furthest point replaces every facet that
  % it sees by a cone on their horizon. A point within rounding of a facet does not
  % see it, so coplanar points give neither flat facets nor overlapping ones.

  [count, d] = size (points);
  tolerance = 100 * d * eps;
  [facets, planes, neighbours] = first_simplex (points, tolerance);
  if (isempty (facets))
    return;
  end
  points = [points, ones(count, 1)]';
  owned = share_out (points, 1:count, planes, tolerance);
  alive = true (d + 1, 1);
  total = d + 1;
  current = 0;
  while (current < total)
    current += 1;
    candidates = owned{current};
    if (isempty (candidates))
      continue;
    end
    [~, furthest] = max (planes(current,:) * points(:,candidates));
    apex = candidates(furthest);
    point = points(:,apex);

    visible = current;
    alive(current) = false;
    horizon = zeros (0, 3);
    k = 0;
    while (k < numel (visible))
      k += 1;
      for side = 1:d
        other = neighbours(visible(k),side);
        if (alive(other) && planes(other,:) * point > tolerance)
          alive(other) = false;
          visible(end+1) = other;
        elseif (alive(other))
          horizon(end+1,:) = [visible(k), side, other];
        end
      end
    end

    fresh = total + (1:rows (horizon))';
    total = fresh(end);
    if (total > rows (facets))
      facets(2*total,d) = neighbours(2*total,d) = planes(2*total,1) = 0;
      alive(2*total) = false;
      owned{2*total} = [];
    end
    for k = 1:rows (horizon)
      % Neighbour j of a facet lies opposite its vertex j. The apex goes last.
      for j = 1:d - 1
        facets(fresh(k),j) = facets(horizon(k,1),j + (j >= horizon(k,2)));
      end
      for j = 1:d
        if (neighbours(horizon(k,3),j) == horizon(k,1))
          neighbours(horizon(k,3),j) = fresh(k);
        end
      end
    end
    facets(fresh,d) = apex;
    neighbours(fresh,:) = [fresh(cone_neighbours (facets(fresh,1:d-1))), horizon(:,3)];
    alive(fresh) = true;

    % The two planes that meet at a ridge combine into the one that also holds the apex.
    seen = planes(horizon(:,1),:);
    hidden = planes(horizon(:,3),:);
    cone = (seen * point) .* hidden - min (hidden * point, 0) .* seen;
    cone ./= sqrt (sumsq (cone(:,1:d), 2));
    planes(fresh,:) = cone;
    orphans = [owned{visible}];
    owned(visible) = {[]};
    owned(fresh) = share_out (points, orphans(orphans != apex), cone, tolerance);
  end
  facets = facets(alive,:);
  planes = planes(alive,:);
end

function [facets, planes, neighbours] = first_simplex (points, tolerance)
  d = columns (points);
  facets = planes = neighbours = [];
  [~, corners] = max (sumsq (points, 2));
  remainders = points - points(corners,:);
  for k = 1:d
    [square, corners(k+1)] = max (sumsq (remainders, 2));
    if (square <= (100 * tolerance) ^ 2)
      return;
    end
    direction = remainders(corners(k+1),:) / sqrt (square);
    remainders -= (remainders * direction') * direction;
  end

  for k = 1:d + 1
    others = [1:k-1, k+1:d+1];
    neighbours(k,:) = others;
    facets(k,:) = corners(others);
    origin = points(facets(k,1),:);
    [q, ~] = qr ((points([facets(k,2:end), corners(k)],:) - origin)');
    normal = -q(:,d)' * sign ((points(corners(k),:) - origin) * q(:,d));
    planes(k,:) = [normal, -normal * origin'];
  end
end

function owned = share_out (points, indexes, planes, tolerance)
  owned = cell (1, rows (planes));
  if (! isempty (indexes))
    [height, owner] = max (planes * points(:,indexes), [], 1);
    owner(height <= tolerance) = 0;
    for k = 1:rows (planes)
      if (any (owner == k))
        owned{k} = indexes(owner == k);
      end
    end
  end
end

function partners = cone_neighbours (ridges)
  % Two facets of the cone meet where their ridges agree in all but one vertex.
  [count, width] = size (ridges);
  keys = zeros (count * width, width - 1);
  for j = 1:width
    keys((j-1)*count+1:j*count,:) = ridges(:,[1:j-1, j+1:width]);
  end
  if (width == 1)
    order = (1:count)';
  elseif (width == 2)
    [~, order] = sort (keys);
  else
    [~, order] = sortrows (sort (keys, 2));
  end
  partners = zeros (count, width);
  partners(order) = mod (reshape (order, 2, [])([2, 1],:) - 1, count) + 1;
end
