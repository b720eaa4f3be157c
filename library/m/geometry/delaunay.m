function simplices = delaunay (varargin)
  % triangles = delaunay (x, y)
  % tetrahedra = delaunay (x, y, z)
  % simplices = delaunay (points)
  %
  % The Delaunay triangulation of points in the plane or in space, as a row of point
  % numbers for each triangle or tetrahedron.

  if (nargin < 1 || nargin > 4)
    print_usage ();
  end
  simplices = delaunayn (gather_coordinates ("delaunay", varargin));
end
