function [vertices, cells] = voronoin (points, varargin)
  % [vertices, cells] = voronoin (points)
  % [vertices, cells] = voronoin (points, options)
  %
  % The Voronoi diagram of the rows of points. cells lists for each point the rows of
  % vertices that bound its cell, in order around it in the plane. The first vertex
  % is at infinity.

  if (nargin < 1 || nargin > 2)
    print_usage ();
  end
  points = point_matrix ("voronoin", points, varargin{:});
  [count, d] = size (points);
  if (d < 2)
    error ("voronoin: the points must have two or more coordinates");
  end
  [centres, simplices, centre_of, faces, owners] = voronoi_vertices ("voronoin", points);
  vertices = [Inf(1, d); centres];
  unbounded = false (count, 1);
  unbounded(faces(owners(:,2) == 0,:)) = true;
  pairs = unique ([simplices(:), repmat(centre_of(:), d + 1, 1)], "rows");
  owner = pairs(:,1);
  vertex = pairs(:,2);
  if (d == 2)
    % Angles are measured from the way into the hull, so an open cell is cut at its gap.
    inward = (mean (points, 1) - points(owner,:)) * [1; 1i];
    angles = arg ((centres(vertex,:) - points(owner,:)) * [1; 1i] ./ (inward + (inward == 0)));
    [~, order] = sortrows ([owner, angles]);
    vertex = vertex(order);
  end
  [owner, order] = sort ([owner; find(unbounded)]);
  vertex = [vertex + 1; ones(nnz (unbounded), 1)](order);
  cells = mat2cell (vertex', 1, accumarray (owner, 1, [count, 1]))';
end
