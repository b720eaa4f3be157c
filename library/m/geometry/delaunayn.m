function simplices = delaunayn (points, varargin)
  % simplices = delaunayn (points)
  % simplices = delaunayn (points, options)
  %
  % The Delaunay triangulation of the rows of points in any number of dimensions, as
  % a row of point numbers for each simplex, in positive orientation.

  if (nargin < 1 || nargin > 2)
    print_usage ();
  end
  points = point_matrix ("delaunayn", points, varargin{:});
  [count, d] = size (points);
  simplices = zeros (0, d + 1);
  if (count <= d)
    return;
  end

  % It is the underside of the hull of the points lifted to a paraboloid. One more
  % point above keeps that hull solid when they all lie on a sphere.
  points = unit_box (points, max (range (points, 1)));
  [facets, planes] = quickhull ([points, sumsq(points, 2); mean(points, 1), d]);
  if (! isempty (facets))
    simplices = facets(planes(:,d+1) < -1e-11 & all (facets <= count, 2),:);
  end
  shapes = zeros (rows (simplices), 1);
  for s = 1:rows (simplices)
    edges = points(simplices(s,2:end),:) - points(simplices(s,1),:);
    shapes(s) = det (edges ./ sqrt (sumsq (edges, 2)));
  end
  simplices(shapes < 0,1:2) = simplices(shapes < 0,[2, 1]);
  simplices(abs (shapes) < 1e-13,:) = [];
end
