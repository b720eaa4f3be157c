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
    cones = [facets, repmat(facets(1), rows (facets), 1)];
    volume = sum (abs (__simplex_determinants__ (points, cones))) / prod (1:d);
  end
end

function facets = hull_of_corners (points)
  % A point in the middle of a face or an edge may be taken before the corners around it.
  [facets, ~, corners] = __quickhull__ (points);
  if (! all (lookup (corners, facets, "b")(:)))
    facets = corners(__quickhull__ (points(corners,:)));
  end
end
