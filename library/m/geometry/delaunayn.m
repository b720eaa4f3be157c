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
  if (count <= d || d == 0)
    return;
  end

  % It is the underside of the hull of the points lifted to a paraboloid. One more
  % point above keeps that hull solid when they all lie on a sphere.
  points = unit_box (points, max (range (points, 1)));
  [facets, planes] = __quickhull__ ([points, sumsq(points, 2); sum(points, 1) / count, d]);
  simplices = facets(planes(:,d+1) < -1e-11 & all (facets <= count, 2),:);
  [~, shapes] = __simplex_determinants__ (points, simplices);
  simplices(shapes < 0,1:2) = simplices(shapes < 0,[2, 1]);
  simplices(abs (shapes) < 1e-13,:) = [];
end
