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
  cells = mat2cell (pairs(:,2)', 1, accumarray (pairs(:,1), 1, [count, 1]))';
  for k = 1:count
    around = cells{k};
    if (d == 2)
      % Angles are measured from the way into the hull, so an open cell is cut at its gap.
      inward = (mean (points, 1) - points(k,:)) * [1; 1i];
      [~, order] = sort (arg ((centres(around,:) - points(k,:)) * [1; 1i] / (inward + (inward == 0))));
      around = around(order);
    end
    cells{k} = [around + 1, ones(1, unbounded(k))];
  end
end
