function [facets, volume] = convhulln (points, varargin)
  % facets = convhulln (points)
  % [facets, volume] = convhulln (points, options)
  %
  % The convex hull of the rows of points in two or more dimensions, as a row of
  % point numbers for each facet.

  if (nargin < 1 || nargin > 2)
    print_usage ();
  end
  points = point_matrix ("convhulln", points, varargin{:});
  d = columns (points);
  facets = [];
  if (d >= 2 && rows (points) > d)
    facets = hull_of_corners (unit_box (points, range (points, 1)));
  end
  if (isempty (facets))
    error ("convhulln: the points must span all of two or more dimensions");
  end

  if (nargout > 1)
    volume = 0;
    for facet = facets'
      volume += abs (det (points(facet,:) - points(facets(1),:)));
    end
    volume /= factorial (d);
  end
end

function facets = hull_of_corners (points)
  % A point in the middle of a face or an edge may be taken before the corners around
  % it. The normals of its facets then fail to span the space.
  [facets, planes] = quickhull (points);
  [vertices, order] = sort (facets(:));
  normals = planes(mod (order - 1, rows (facets)) + 1,1:end-1);
  ends = [0; find(diff ([vertices; 0]))];
  is_corner = false (numel (ends) - 1, 1);
  for k = 1:numel (is_corner)
    is_corner(k) = rank (normals(ends(k)+1:ends(k+1),:), 1e-12) == columns (points);
  end
  if (! all (is_corner))
    corners = vertices(ends(2:end))(is_corner);
    facets = corners(quickhull (points(corners,:)));
  end
end
